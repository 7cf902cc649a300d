import { SAMPLE_ROWS } from "../data/sample";
import { formatCount } from "../report/words";
import { rankShares } from "../statistics/ranks";
import { correlation } from "../statistics/vectors";
import { COUNT_METRICS } from "./counts";
import { ERROR_QUANTILES } from "./error-quantile";
import { isNearZero } from "./extent";
import { BAND_METRICS } from "./intervals";
import { undefinedBecause, unlessActualIsConstant, unlessEitherIsConstant, UP_TO_ONE, type Metric } from "./metric";
import { MASE, RMSSE } from "./steps";
import type { Summary } from "./summary";
import { medianSums } from "./sums";
import { effectiveRows, intervalAround, NORMAL_95 } from "./uncertainty";

function rankCorrelation(summary: Summary) {
  const { actual, predicted, weight } = summary.sample.data;
  const value = correlation(rankShares(actual, weight), rankShares(predicted, weight), weight);
  const note = actual.length < summary.rows ? `from a seeded sample of ${formatCount(SAMPLE_ROWS)} rows` : undefined;
  if (Number.isNaN(value)) return undefinedBecause("the sampled values are all the same");
  const rows = summary.options.withIntervals ? (summary.once(effectiveRows) * actual.length) / summary.rows : 0;
  // Bonett and Wright's standard error.
  const standardError = (1 - value ** 2) * Math.sqrt((1 + value ** 2 / 2) / (rows - 3));
  const [low, high] = (rows >= 8 && intervalAround(value, NORMAL_95 * standardError, [-1, 1])) || [];
  return { value, low, high, note };
}

export const SCORED: Metric = {
  id: "scored",
  label: "Share scored",
  meaning: "The share of rows that have a usable prediction. The other metrics know nothing of the rest.",
  formula: "rows with y and a finite p / rows with y",
  better: "higher",
  isWorthShowing: ({ value }) => value !== 1,
  compute: ({ options: { judged } }) => (judged ? judged.predicted / judged.rows : 1),
};

export const FURTHER_METRICS: Metric[] = [
  {
    id: "pearson",
    label: "Correlation",
    meaning: "How closely the points follow a straight line, from −1 to 1.",
    formula: "r(y, p)",
    better: "higher",
    range: [-1, 1],
    compute: unlessEitherIsConstant((summary) => summary.correlation),
  },
  {
    id: "spearman",
    label: "Rank correlation",
    meaning: "How well the predictions put the rows in order, from −1 to 1.",
    formula: "r(rank y, rank p)",
    better: "higher",
    compute: unlessEitherIsConstant(rankCorrelation),
  },
  {
    id: "d2_absolute",
    label: "D² (absolute)",
    meaning: "Like R² for absolute errors. Below 0, the median does better.",
    formula: "1 − Σ|e| / Σ|y − median y|",
    better: "higher",
    range: UP_TO_ONE,
    needs: [medianSums],
    compute: unlessActualIsConstant((summary) => 1 - summary.sums.absoluteError / summary.sum(medianSums).deviation),
  },
  {
    id: "ccc",
    label: "Concordance",
    meaning: "Correlation that also charges for offset and scale (Lin).",
    formula: "2 cov(y, p) / (var y + var p + (ȳ − p̄)²)",
    better: "higher",
    range: [-1, 1],
    compute: unlessEitherIsConstant(
      ({ products, sst, predictedSquares, weight, meanResidual }) =>
        (2 * products) / (sst + predictedSquares + weight * meanResidual ** 2),
    ),
  },
  {
    id: "kge",
    label: "KGE",
    meaning: "Kling–Gupta efficiency: correlation, spread and mean in one score. 1 is perfect.",
    formula: "1 − √((r − 1)² + (σp/σy − 1)² + (p̄/ȳ − 1)²)",
    better: "higher",
    range: UP_TO_ONE,
    compute: unlessEitherIsConstant(({ correlation, predictedSquares, sst, meanActual, meanResidual, extent }) =>
      isNearZero(meanActual, extent.actual)
        ? undefinedBecause("the mean actual value is 0")
        : 1 - Math.hypot(correlation - 1, Math.sqrt(predictedSquares / sst) - 1, meanResidual / meanActual),
    ),
  },
  {
    id: "p90_error",
    label: "90th percentile error",
    meaning: "Nine errors in ten are smaller than this.",
    formula: "0.9 quantile of |e|",
    better: "lower",
    needs: [ERROR_QUANTILES.p90],
    compute: (summary) => summary.once(ERROR_QUANTILES.p90),
  },
  {
    id: "p99_error",
    label: "99th percentile error",
    meaning: "One error in a hundred is larger than this.",
    formula: "0.99 quantile of |e|",
    better: "lower",
    needs: [ERROR_QUANTILES.p99],
    compute: (summary) => summary.once(ERROR_QUANTILES.p99),
  },
  ...COUNT_METRICS,
  MASE,
  RMSSE,
  ...BAND_METRICS,
  SCORED,
];
