import { addDeviances, addDeviations, addLogs, addMain, addNullDeviance } from "../kernels/sums";
import { quantile } from "../statistics/quantiles";
import { defineKernelSums, definePass, defineSums, type PassInput } from "./pass";

/** What most metrics are made from. Every report has these. */
export const mainSums = defineKernelSums({ cost: 10 }, addMain, ({ data, extent }) => ({
  allActual: data.actual,
  extent,
}));

export type MainSums = ReturnType<typeof addMain>;

export const logSums = defineKernelSums(
  { cost: 7, isPossible: ({ extent }) => Math.min(extent.actual.min, extent.predicted.min) > -1 },
  addLogs,
  () => undefined,
);

const hasDeviance = ({ extent }: PassInput) => extent.predicted.min > 0 && extent.actual.min >= 0;

export const devianceSums = defineKernelSums({ cost: 8, isPossible: hasDeviance }, addDeviances, () => undefined);

export const nullDevianceSums = defineKernelSums(
  { cost: 7, isPossible: hasDeviance },
  addNullDeviance,
  ({ extent }) => ({
    center: extent.actual.first + extent.actual.offset,
  }),
);

/** Equal weights must change nothing, and the weighted rule for quantiles does not interpolate. */
export const quantileWeights = ({ data: { weight } }: PassInput) =>
  weight?.some((w) => w !== weight[0]) ? weight : undefined;

export const medianActual = definePass({ cost: 3 }, (input) =>
  quantile({ of: input.data.actual, weight: input.once(quantileWeights) }, 0.5),
);

export const medianSums = defineKernelSums({ cost: 2, after: medianActual }, addDeviations, (input) => ({
  center: input.once(medianActual),
}));

export const medianDeviation = definePass({ cost: 3, after: medianActual }, (input) => {
  const [center, weight] = [input.once(medianActual), input.once(quantileWeights)];
  return quantile({ of: input.data.actual, center, absolute: true, weight }, 0.5);
});

/** Over the rows that have both bounds of the widest prediction interval. */
export const bandSums = defineSums(
  { cost: 5, isPossible: ({ data }) => data.bands !== undefined },
  ({ data: { actual, weight: weights, bands = [] } }) =>
    (positions) => {
      const [{ lower, upper }] = bands;
      const totals = { weight: 0, covered: 0, width: 0, outside: 0, crossed: 0 };
      for (const i of positions) {
        if (!Number.isFinite(upper[i] - lower[i])) continue;
        const weight = weights ? weights[i] : 1;
        const distance = Math.max(0, lower[i] - actual[i]) + Math.max(0, actual[i] - upper[i]);
        totals.weight += weight;
        totals.covered += weight * +(distance === 0);
        totals.width += weight * (upper[i] - lower[i]);
        totals.outside += weight * distance;
        totals.crossed += weight * +(lower[i] > upper[i]);
      }
      return totals;
    },
);
