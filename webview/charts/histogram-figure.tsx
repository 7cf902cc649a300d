import { axisTitles, describeBin, summarizeHistogram } from "../../src/format/plot-text";
import type { Reply, Subject } from "../host/use-answer";
import type { PlotConfig } from "./chart-canvas";
import { baseOptions, line, tooltip } from "./chart-parts";
import { Figure, type Drawing } from "./figure";
import { faded, type Theme } from "./theme";

const HEADROOM = 1.06;

function histogramConfig({ answer, model, columns }: Reply<"histogram">, theme: Theme): PlotConfig {
  const { edges, counts, normal } = answer;
  const titles = axisTitles("histogram", model, { names: columns.all });
  const top = Math.max(...counts, ...normal.map(({ y }) => y)) * HEADROOM;
  return {
    type: "bar",
    data: {
      datasets: [
        line(normal, "curve", theme),
        {
          data: counts.map((count, bin) => ({ x: (edges[bin] + edges[bin + 1]) / 2, y: count })),
          // One row among a million must still show, while an empty bin must not.
          minBarLength: 2,
          backgroundColor: counts.map((count) => faded(theme.point, count === 0 ? 0 : theme.highContrast ? 0.9 : 0.65)),
          categoryPercentage: 1,
          barPercentage: 0.92,
        },
      ],
    },
    options: {
      ...baseOptions(
        { title: titles.x, range: [edges[0], edges[counts.length]] },
        { title: titles.y, range: [0, top], whole: true },
        theme,
      ),
      plugins: { tooltip: tooltip(theme, (_, bin) => [describeBin(answer, bin)]) },
    },
  };
}

function draw(reply: Reply<"histogram">, theme: Theme): Drawing {
  return {
    config: histogramConfig(reply, theme),
    summary: summarizeHistogram(reply.answer),
    legend: [["curve", "normal"]],
  };
}

export function HistogramFigure({ subject }: { subject: Subject }) {
  return <Figure plot="histogram" subject={subject} query={{ kind: "histogram", model: subject.index }} draw={draw} />;
}
