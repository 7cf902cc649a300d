import { summarizeQuantiles } from "../../src/format/diagnostic-text";
import { axisTitles, formatZ } from "../../src/format/plot-text";
import { describeZScale } from "../../src/format/series-text";
import type { Reply, Subject } from "../host/use-answer";
import { around, baseOptions, diagonal, line, tooltip } from "./chart-parts";
import { Figure, NO_Z, type Blank, type Drawing } from "./figure";
import { faded, type Theme } from "./theme";

function draw({ answer, model }: Reply<"qq">, theme: Theme): Drawing | Blank {
  const { points } = answer;
  if (points.length === 0) return NO_Z;
  const titles = axisTitles("qq", model);
  const across = around(points.map(({ x }) => x));
  const dots = {
    data: points,
    pointRadius: 2.4,
    pointHitRadius: 4,
    pointBorderWidth: 0,
    backgroundColor: faded(theme.point, 0.8),
  };
  return {
    summary: summarizeQuantiles(answer),
    note: describeZScale(model),
    legend: [["guide", "normal errors"]],
    config: {
      type: "scatter",
      data: { datasets: [line(diagonal(across), "guide", theme), dots] },
      options: {
        ...baseOptions(
          { title: titles.x, range: across },
          { title: titles.y, range: around(points.flatMap(({ x, y }) => [x, y])) },
          theme,
        ),
        plugins: { tooltip: tooltip(theme, ({ x, y }) => [`z: ${formatZ(y)}`, `If normal: ${formatZ(x)}`]) },
      },
    },
  };
}

export function QuantileFigure({ subject }: { subject: Subject }) {
  return <Figure plot="qq" subject={subject} query={{ kind: "qq", model: subject.index }} draw={draw} />;
}
