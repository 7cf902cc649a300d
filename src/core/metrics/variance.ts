import { largestSize } from "./extent";
import {
  ABOVE_ZERO,
  undefinedBecause,
  unlessActualIsConstant,
  unlessEitherIsConstant,
  UP_TO_ONE,
  type Metric,
} from "./metric";
import type { Summary } from "./summary";

/** A mismatch below this share of SST does not show in four digits. */
const IDENTITY_TOLERANCE = 1e-4;

function withDegreesOfFreedom(compute: (df: number, summary: Summary) => ReturnType<Metric["compute"]>) {
  return (summary: Summary) =>
    summary.options.predictors === undefined
      ? undefinedBecause("the number of predictors is not known")
      : compute(summary.rows - summary.options.predictors - 1, summary);
}

export const VARIANCE_METRICS: Metric[] = [
  {
    id: "sse",
    label: "SSE",
    meaning: "The total squared error: the variation that the model leaves.",
    formula: "Σe²",
    better: "lower",
    compute: ({ sse }) => sse,
  },
  {
    id: "sst",
    label: "SST",
    meaning: "The total variation of the actual values about their mean.",
    formula: "Σ(y − ȳ)²",
    better: "neither",
    compute: ({ sst }) => sst,
  },
  {
    id: "ssr",
    label: "SSR",
    meaning: "The variation of the predictions about the mean actual value.",
    formula: "Σ(p − ȳ)²",
    better: "neither",
    compute: ({ predictedSquares, meanResidual, weight, sse, sst }) => {
      const value = predictedSquares + weight * meanResidual ** 2;
      if (Math.abs(sst - value - sse) <= IDENTITY_TOLERANCE * sst) return value;
      return { value, note: "SST ≠ SSR + SSE here: they add up only for a least-squares fit on its own rows" };
    },
  },
  {
    id: "rse",
    label: "RSE",
    meaning: "Squared error relative to always predicting the mean. Above 1, the mean does better.",
    formula: "Σe² / Σ(y − ȳ)²",
    better: "lower",
    range: ABOVE_ZERO,
    compute: unlessActualIsConstant(({ sse, sst }) => sse / sst),
  },
  {
    id: "rae",
    label: "RAE",
    meaning: "Absolute error relative to always predicting the mean.",
    formula: "Σ|e| / Σ|y − ȳ|",
    better: "lower",
    range: ABOVE_ZERO,
    compute: unlessActualIsConstant(({ sums }) => sums.absoluteError / sums.absoluteDeviation),
  },
  {
    id: "r2_corr",
    label: "Squared correlation",
    meaning: "How closely the points follow any straight line. It ignores offset and scale, unlike R².",
    formula: "r(y, p)²",
    better: "higher",
    range: [0, 1],
    compute: unlessEitherIsConstant(({ correlation }) => correlation ** 2),
  },
  {
    id: "df",
    label: "Degrees of freedom",
    meaning: "The rows left over after fitting K predictors and an intercept.",
    formula: "n − K − 1",
    better: "neither",
    unit: "count",
    compute: withDegreesOfFreedom((df) => df),
  },
  {
    id: "adj_r2",
    label: "Adjusted R²",
    meaning: "R² with a charge for each predictor.",
    formula: "1 − (1 − R²)(n − 1) / (n − K − 1)",
    better: "higher",
    range: UP_TO_ONE,
    compute: unlessActualIsConstant(
      withDegreesOfFreedom((df, { sse, sst, rows }) =>
        df <= 0 ? undefinedBecause("no degrees of freedom are left") : 1 - ((sse / sst) * (rows - 1)) / df,
      ),
    ),
  },
  {
    id: "bias",
    label: "Mean residual",
    meaning: "Positive when the model predicts too low on average.",
    formula: "mean e",
    better: "zero",
    range: [-Infinity, Infinity],
    compute: ({ meanResidual }) => meanResidual,
  },
  {
    id: "max_error",
    label: "Largest error",
    meaning: "The size of the worst miss.",
    formula: "max |e|",
    better: "lower",
    compute: ({ extent }) => largestSize(extent.residual),
  },
  {
    id: "wape",
    label: "WAPE",
    meaning: "The total error as a percentage of the total actual value.",
    formula: "100 · Σ|e| / Σ|y|",
    better: "lower",
    range: ABOVE_ZERO,
    unit: "percent",
    loss: {
      of({ data: { actual, predicted }, sums }) {
        return (i) => (100 * Math.abs(actual[i] - predicted[i]) * sums.weight) / sums.absoluteActual;
      },
    },
    compute: ({ sums }) =>
      sums.absoluteActual === 0
        ? undefinedBecause("every actual value is 0")
        : (100 * sums.absoluteError) / sums.absoluteActual,
  },
  {
    id: "mape_nonzero",
    label: "MAPE without zeros",
    meaning: "MAPE over the rows whose actual value is not 0.",
    formula: "100 · mean |e / y|, where y ≠ 0",
    better: "lower",
    range: ABOVE_ZERO,
    unit: "percent",
    compute: ({ sums, weight }) =>
      sums.zeroActuals > 0 && sums.absoluteActual > 0
        ? (100 * sums.relativeError) / (weight - sums.zeroWeight)
        : undefined,
  },
];
