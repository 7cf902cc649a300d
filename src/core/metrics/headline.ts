import { counted } from "../report/words";
import { ERROR_QUANTILES } from "./error-quantile";
import { ABOVE_ZERO, rowLoss, undefinedBecause, unlessActualIsConstant, UP_TO_ONE, type Metric } from "./metric";
import { MDA } from "./steps";
import { logSums, medianDeviation, medianSums } from "./sums";

const squaredError = (y: number, p: number) => (y - p) ** 2;

export const HEADLINE_METRICS: Metric[] = [
  {
    id: "mae",
    label: "MAE",
    meaning: "The average size of an error, in the target's units.",
    formula: "mean |e|",
    better: "lower",
    range: ABOVE_ZERO,
    baseline: {
      name: "median",
      needs: [medianSums],
      compute: (summary) => summary.sum(medianSums).deviation / summary.weight,
    },
    loss: rowLoss((y, p) => Math.abs(y - p)),
    compute: ({ mae }) => mae,
  },
  {
    id: "mse",
    label: "MSE",
    meaning: "The average squared error. Large errors count far more.",
    formula: "mean e²",
    better: "lower",
    range: ABOVE_ZERO,
    baseline: { name: "mean", compute: ({ sst, weight }) => sst / weight },
    loss: rowLoss(squaredError),
    compute: ({ sse, weight }) => sse / weight,
  },
  {
    id: "rmse",
    label: "RMSE",
    meaning: "A typical error in the target's units, with large errors counting more.",
    formula: "√mean e²",
    better: "lower",
    range: ABOVE_ZERO,
    baseline: { name: "mean", compute: ({ sst, weight }) => Math.sqrt(sst / weight) },
    loss: rowLoss(squaredError, true),
    compute: ({ rmse }) => rmse,
  },
  {
    id: "rmsle",
    label: "RMSLE",
    meaning: "A typical error on a log scale, so ratios matter and not differences.",
    formula: "√mean (ln(1 + p) − ln(1 + y))²",
    better: "lower",
    range: ABOVE_ZERO,
    needs: [logSums],
    loss: rowLoss((y, p) => Math.log1p((y - p) / (1 + p)) ** 2, true),
    compute: (summary) => {
      const { extent, weight } = summary;
      if (extent.actual.min <= -1) return undefinedBecause("an actual value is −1 or less");
      if (extent.predicted.min <= -1) return undefinedBecause("a prediction is −1 or less");
      return Math.sqrt(summary.sum(logSums).squaredLogError / weight);
    },
  },
  {
    id: "r2",
    label: "R²",
    meaning: "The share of variation explained. 1 is perfect; below 0, the mean does better.",
    formula: "1 − Σe² / Σ(y − ȳ)²",
    better: "higher",
    range: UP_TO_ONE,
    compute: unlessActualIsConstant(({ sse, sst }) => 1 - sse / sst),
  },
  {
    id: "mape",
    label: "MAPE",
    meaning: "The average error as a percentage of the actual value.",
    formula: "100 · mean |e / y|",
    better: "lower",
    range: ABOVE_ZERO,
    unit: "percent",
    loss: rowLoss((y, p) => (y === 0 ? 0 : 100 * Math.abs((y - p) / y))),
    compute: ({ sums, weight }) =>
      sums.zeroActuals > 0
        ? undefinedBecause(`${counted(sums.zeroActuals, "actual value is", "actual values are")} 0`)
        : (100 * sums.relativeError) / weight,
  },
  {
    id: "smape",
    label: "SMAPE",
    meaning: "The average error as a percentage of both values' mean size, from 0 to 200.",
    formula: "100 · mean 2|e| / (|y| + |p|)",
    better: "lower",
    range: [0, 200],
    unit: "percent",
    loss: rowLoss((y, p) => (y === p ? 0 : (200 * Math.abs(y - p)) / (Math.abs(y) + Math.abs(p)))),
    compute: ({ sums, weight }) => (200 * sums.symmetricError) / weight,
  },
  MDA,
  {
    id: "medae",
    label: "MedAE",
    meaning: "Half of the errors are smaller than this. Also called MAD.",
    formula: "median |e|",
    better: "lower",
    baseline: {
      name: "median",
      needs: [medianDeviation],
      compute: (summary) => summary.once(medianDeviation),
    },
    needs: [ERROR_QUANTILES.median],
    compute: (summary) => summary.once(ERROR_QUANTILES.median),
  },
  {
    id: "evs",
    label: "Explained variance",
    meaning: "Like R², but a constant offset in the predictions is forgiven.",
    formula: "1 − var(e) / var(y)",
    better: "higher",
    range: UP_TO_ONE,
    compute: unlessActualIsConstant(({ residualSquares, sst }) => 1 - residualSquares / sst),
  },
];
