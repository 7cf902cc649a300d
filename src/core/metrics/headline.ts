import { counted } from "../words";
import { undefinedBecause, unlessActualIsConstant, type Metric } from "./metric";

export const HEADLINE_METRICS: Metric[] = [
  {
    id: "mae",
    label: "MAE",
    meaning: "The average size of an error, in the target's units.",
    formula: "mean |e|",
    better: "lower",
    baseline: { name: "median", compute: (summary) => summary.meanDeviation() },
    compute: ({ sums, rows }) => sums.absoluteError / rows,
  },
  {
    id: "mse",
    label: "MSE",
    meaning: "The average squared error. Large errors count far more.",
    formula: "mean e²",
    better: "lower",
    baseline: { name: "mean", compute: ({ sst, rows }) => sst / rows },
    compute: ({ sse, rows }) => sse / rows,
  },
  {
    id: "rmse",
    label: "RMSE",
    meaning: "A typical error in the target's units, with large errors counting more.",
    formula: "√mean e²",
    better: "lower",
    baseline: { name: "mean", compute: ({ sst, rows }) => Math.sqrt(sst / rows) },
    compute: ({ sse, rows }) => Math.sqrt(sse / rows),
  },
  {
    id: "rmsle",
    label: "RMSLE",
    meaning: "A typical error on a log scale, so ratios matter and not differences.",
    formula: "√mean (ln(1 + p) − ln(1 + y))²",
    better: "lower",
    compute: ({ extent, sums, rows }) => {
      if (extent.actual.min <= -1) return undefinedBecause("an actual value is −1 or less");
      if (extent.predicted.min <= -1) return undefinedBecause("a prediction is −1 or less");
      return Math.sqrt(sums.squaredLogError / rows);
    },
  },
  {
    id: "r2",
    label: "R²",
    meaning: "The share of variation explained. 1 is perfect; below 0, the mean does better.",
    formula: "1 − Σe² / Σ(y − ȳ)²",
    better: "higher",
    compute: unlessActualIsConstant(({ sse, sst }) => 1 - sse / sst),
  },
  {
    id: "mape",
    label: "MAPE",
    meaning: "The average error as a percentage of the actual value.",
    formula: "100 · mean |e / y|",
    better: "lower",
    unit: "percent",
    compute: ({ sums, rows }) =>
      sums.zeroActuals > 0
        ? undefinedBecause(`${counted(sums.zeroActuals, "actual value is", "actual values are")} 0`)
        : (100 * sums.relativeError) / rows,
  },
  {
    id: "smape",
    label: "SMAPE",
    meaning: "The average error as a percentage of both values' mean size, from 0 to 200.",
    formula: "100 · mean 2|e| / (|y| + |p|)",
    better: "lower",
    unit: "percent",
    compute: ({ sums, rows }) => (200 * sums.symmetricError) / rows,
  },
  {
    id: "mda",
    label: "MDA",
    meaning: "The share of steps from row to row whose direction was predicted.",
    formula: "share of steps with sign(yₜ − yₜ₋₁) = sign(pₜ − yₜ₋₁)",
    better: "higher",
    compute: ({ sums }) =>
      sums.steps === 0
        ? undefinedBecause("there is no step from one row to the next")
        : { value: sums.agreeingSteps / sums.steps, note: "uses file order" },
  },
  {
    id: "medae",
    label: "MedAE",
    meaning: "Half of the errors are smaller than this. Also called MAD.",
    formula: "median |e|",
    better: "lower",
    baseline: { name: "median", compute: (summary) => summary.medianDeviation() },
    compute: (summary) => summary.errorQuantile(0.5),
  },
  {
    id: "evs",
    label: "Explained variance",
    meaning: "Like R², but a constant offset in the predictions is forgiven.",
    formula: "1 − var(e) / var(y)",
    better: "higher",
    compute: unlessActualIsConstant(({ residualSquares, sst }) => 1 - residualSquares / sst),
  },
];
