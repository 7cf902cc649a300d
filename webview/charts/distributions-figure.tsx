import type { Report } from "../../src/core/report/report";
import { formatShare, summarizeDistributions } from "../../src/format/diagnostic-text";
import { describeFeatured, featuredFirst } from "../../src/format/featured-models";
import { formatNumber } from "../../src/format/numbers";
import { axisTitles } from "../../src/format/plot-text";
import type { Reply, Subject } from "../host/use-answer";
import { around, baseOptions, stroked, tooltip } from "./chart-parts";
import { Figure, NO_ROWS, type Blank, type Drawing } from "./figure";
import { describeOverlaid, overlayLabels, strokeAt } from "./overlay";
import type { Theme } from "./theme";

function draw({ answer, model }: Reply<"distributions">, theme: Theme): Drawing | Blank {
  const curves = answer.curves.filter(({ points }) => points.length > 0);
  if (curves.length === 0) return NO_ROWS;
  const titles = axisTitles("distributions", model);
  const labels = overlayLabels(curves);
  const all = curves.flatMap(({ points }) => points);
  const datasets = curves.map(({ points }, place) =>
    stroked(
      points.map(({ x, y }) => ({ x, y: 100 * y })),
      strokeAt(place, theme),
      theme,
    ),
  );
  return {
    summary: summarizeDistributions({ ...answer, curves }),
    legend: labels.map((label, place) => [strokeAt(place, theme), label]),
    aside: describeOverlaid(curves.length),
    config: {
      type: "scatter",
      data: { datasets },
      options: {
        ...baseOptions(
          { title: titles.x, range: around(all.map(({ x }) => x)) },
          { title: titles.y, range: [0, around([0, ...all.map(({ y }) => 100 * y)])[1]] },
          theme,
        ),
        interaction: { mode: "index", intersect: false },
        plugins: {
          tooltip: tooltip(theme, ({ x }, bin) => [
            `Residuals near ${formatNumber(x)}`,
            ...curves.map(({ points }, place) => `${labels[place]}: ${formatShare(points[bin].y)}`),
          ]),
        },
      },
    },
  };
}

export function DistributionsFigure({ report, subject }: { report: Report; subject: Subject }) {
  const query = { kind: "distributions", model: subject.index, order: featuredFirst(report, subject.index) } as const;
  const omission = ({ model, answer: { curves, outOf } }: Reply<"distributions">) =>
    curves.length < outOf && <span class="plot-note">{describeFeatured(report, model, curves.length, outOf)}</span>;
  return <Figure plot="distributions" subject={subject} query={query} draw={draw} controls={omission} />;
}
