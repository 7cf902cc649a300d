import type { Report } from "../../src/core/report/report";
import { formatShare, summarizeDistributions } from "../../src/format/diagnostic-text";
import { describeFeatured, featuredFirst } from "../../src/format/featured-models";
import { counted, formatNumber } from "../../src/format/numbers";
import { axisTitles } from "../../src/format/plot-text";
import { shortName } from "../../src/format/short-name";
import type { Reply, Subject } from "../host/use-answer";
import { around, baseOptions, stroked, tooltip, type Stroke } from "./chart-parts";
import { Figure, NO_ROWS, type Blank, type Drawing } from "./figure";
import type { Theme } from "./theme";

/** One for each curve, so that none is told apart by colour alone. */
const DASHES = [[], [7, 4], [2, 3], [9, 3, 2, 3], [14, 4], [4, 6], [2, 3, 2, 8], [9, 3, 2, 3, 2, 3]];

/** The characters of a name that fit in a tooltip on a narrow plot. */
const NAME_LENGTH = 32;

function strokeAt(place: number, { point, second, third, fourth }: Theme): Stroke {
  const colors = [point, second, third, fourth];
  return { color: colors[place % colors.length], dash: DASHES[place % DASHES.length] };
}

function draw({ answer, model }: Reply<"distributions">, theme: Theme): Drawing | Blank {
  const curves = answer.curves.filter(({ points }) => points.length > 0);
  if (curves.length === 0) return NO_ROWS;
  const titles = axisTitles("distributions", model);
  const names = curves.map(({ name }) => name);
  const labels = names.map((name) => shortName(name, names, NAME_LENGTH));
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
    aside: curves.length > 1 ? `Drawn with ${counted(curves.length - 1, "other model")}.` : undefined,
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
    curves.length < outOf && (
      <span class="plot-note muted">{describeFeatured(report, model, curves.length, outOf)}</span>
    );
  return <Figure plot="distributions" subject={subject} query={query} draw={draw} controls={omission} />;
}
