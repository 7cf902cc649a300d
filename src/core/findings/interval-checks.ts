import { BAND_METRICS } from "../metrics/intervals";
import { bandSums } from "../metrics/sums";
import { uncertaintyOf } from "../metrics/uncertainty";
import { normalTwoTailed } from "../statistics/distributions";
import type { Check } from "./check";
import { about, percent } from "./phrases";

const COVERAGE_ODDS = 1.4;
const COVERAGE_GAP = 0.02;

export const intervalCoverage: Check = {
  id: "interval-coverage",
  title: "Interval coverage",
  plot: "timeline",
  minRows: 10,
  seesOutliers: true,
  needs: ({ context }) =>
    context.bands.some(({ data }) => data.bands?.[0].level) ? undefined : "prediction intervals of a stated level",
  detect({ context: { bands, alpha }, scale }) {
    const misses = bands.flatMap((summary) => {
      const level = summary.data.bands?.[0].level;
      const coverage = BAND_METRICS[0].compute(summary);
      if (!level || typeof coverage !== "number") return [];
      const { weight, width, crossed } = summary.sum(bandSums);
      const rows = (summary.rows * weight) / summary.weight;
      const found = uncertaintyOf(summary, (part) => part.sum(bandSums).covered / part.sum(bandSums).weight);
      const inflation = Math.max(1, (rows * (found?.standardError ?? 0) ** 2) / (coverage * (1 - coverage)) || 1);
      // The likelihood ratio of a binomial share, which holds better than a z when misses are few.
      const part = (seen: number, stated: number) => (seen > 0 ? seen * Math.log(seen / stated) : 0);
      const p = normalTwoTailed(
        Math.sqrt((2 * rows * (part(coverage, level) + part(1 - coverage, 1 - level))) / inflation),
      );
      const odds = (coverage * (1 - level)) / (level * (1 - coverage));
      const matters = Math.abs(coverage - level) >= COVERAGE_GAP && Math.max(odds, 1 / odds) >= COVERAGE_ODDS;
      return p * bands.length < alpha && matters
        ? [{ level, coverage, width: width / weight, crossed: crossed / weight }]
        : [];
    });
    if (misses.length === 0) return undefined;
    const { level, coverage, width, crossed } = misses.reduce((a, b) =>
      Math.abs(b.coverage - b.level) > Math.abs(a.coverage - a.level) ? b : a,
    );
    const isNarrow = coverage < level;
    const cause =
      crossed > 0
        ? `, and in ${percent(crossed)} of rows the lower bound is above the upper`
        : scale
          ? ""
          : `, at an average width of ${about(width)}`;
    return {
      text: `The ${Number((100 * level).toFixed(1))}% intervals hold ${percent(coverage)} of the actual values${cause}.`,
      advice:
        crossed > 0
          ? "Sort each row's quantiles, or check how the bounds were saved."
          : `${isNarrow ? "Widen" : "Narrow"} them by calibrating on held-out rows, as conformal prediction does.`,
      importance: Math.abs(coverage - level) / 2,
    };
  },
};
