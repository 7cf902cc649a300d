import { ABOVE_ZERO, undefinedBecause, type Metric } from "./metric";
import type { TotalsOf } from "./pass";
import { bandSums } from "./sums";

function fromBand(
  compute: (sums: TotalsOf<typeof bandSums>, level?: number) => ReturnType<Metric["compute"]>,
): Pick<Metric, "needs" | "compute"> {
  return {
    needs: [bandSums],
    compute(summary) {
      const band = summary.data.bands?.at(0);
      if (!band) return undefined;
      const sums = summary.sum(bandSums);
      return sums.weight > 0 ? compute(sums, band.level) : undefinedBecause("no row has both bounds");
    },
  };
}

export const BAND_METRICS: Metric[] = [
  {
    id: "coverage",
    label: "Coverage",
    meaning: "The share of actual values inside the prediction interval. It should match the stated level.",
    formula: "share of rows with lower ≤ y ≤ upper",
    better: "neither",
    range: [0, 1],
    ...fromBand(({ covered, weight }) => covered / weight),
  },
  {
    id: "interval_width",
    label: "Interval width",
    meaning: "The average width of the prediction interval.",
    formula: "mean (upper − lower)",
    better: "lower",
    range: ABOVE_ZERO,
    ...fromBand(({ width, weight }) => width / weight),
  },
  {
    id: "winkler",
    label: "Winkler score",
    meaning: "The interval's width, plus a charge for each miss.",
    formula: "mean (width + (2/α) · distance outside), for level 1 − α",
    better: "lower",
    range: ABOVE_ZERO,
    ...fromBand(({ width, outside, weight }, level) =>
      level === undefined
        ? undefinedBecause("the interval's level is not known")
        : (width + (2 / (1 - level)) * outside) / weight,
    ),
  },
];
