import type { MetricResult, Metrics } from "../report/report";
import { poissonDeviance, tweedieDeviance } from "../statistics/deviance";
import { isNearZero } from "./extent";
import { ABOVE_ZERO, rowLoss, undefinedBecause, unlessActualIsConstant, UP_TO_ONE, type Metric } from "./metric";
import { devianceSums, nullDevianceSums } from "./sums";

function forCounts(compute: Metric["compute"]): Metric["compute"] {
  return (summary) => {
    if (summary.extent.predicted.min <= 0) return undefinedBecause("a prediction is 0 or less");
    if (summary.extent.actual.min < 0) return undefinedBecause("an actual value is negative");
    return compute(summary);
  };
}

/** Only a target with zeros, as counts and claims have, calls for these unasked. */
const isOfCounts = ({ value }: MetricResult, all: Metrics) => value !== null && "mape_nonzero" in all;

export const COUNT_METRICS: Metric[] = [
  {
    id: "poisson_deviance",
    label: "Poisson deviance",
    meaning: "The loss for counts, whose variance grows with their mean.",
    formula: "mean 2 (y ln(y/p) − y + p)",
    better: "lower",
    range: ABOVE_ZERO,
    needs: [devianceSums],
    loss: rowLoss(poissonDeviance),
    compute: forCounts((summary) => summary.sum(devianceSums).poisson / summary.weight),
  },
  {
    id: "gamma_deviance",
    label: "Gamma deviance",
    meaning: "The loss for positive amounts, whose errors are proportional to them.",
    formula: "mean 2 (ln(p/y) + y/p − 1)",
    better: "lower",
    range: ABOVE_ZERO,
    needs: [devianceSums],
    loss: rowLoss((y, p) => 2 * ((y - p) / p - Math.log1p((y - p) / p))),
    compute: (summary) => {
      if (summary.extent.predicted.min <= 0) return undefinedBecause("a prediction is 0 or less");
      if (summary.extent.actual.min <= 0) return undefinedBecause("an actual value is 0 or less");
      return summary.sum(devianceSums).gamma / summary.weight;
    },
  },
  {
    id: "tweedie_deviance",
    label: "Tweedie deviance",
    meaning: "The loss for amounts that are often zero, such as claims. Its power is 1.5.",
    formula: "mean 4 (√y − √p)² / √p",
    better: "lower",
    range: ABOVE_ZERO,
    needs: [devianceSums],
    loss: rowLoss(tweedieDeviance),
    isWorthShowing: isOfCounts,
    compute: forCounts((summary) => summary.sum(devianceSums).tweedie / summary.weight),
  },
  {
    id: "d2_poisson",
    label: "D² (Poisson)",
    meaning: "Like R² for the Poisson deviance. Below 0, the mean does better.",
    formula: "1 − Poisson deviance / that of the mean",
    better: "higher",
    range: UP_TO_ONE,
    needs: [devianceSums, nullDevianceSums],
    isWorthShowing: isOfCounts,
    compute: forCounts(
      unlessActualIsConstant((summary) => {
        // The sums are about the mean of all rows, and a replicate has a mean of its own.
        const { first, offset } = summary.extent.actual;
        const recentring = summary.weight * poissonDeviance(summary.meanActual, first + offset);
        return 1 - summary.sum(devianceSums).poisson / (summary.sum(nullDevianceSums).poisson - recentring);
      }),
    ),
  },
  {
    id: "total_ratio",
    label: "Total ratio",
    meaning: "The predicted total over the actual one. Above 1, the model predicts too much in all.",
    formula: "Σp / Σy",
    better: "neither",
    range: [-Infinity, Infinity],
    isWorthShowing: isOfCounts,
    compute: ({ meanActual, meanResidual, extent }) =>
      isNearZero(meanActual, extent.actual)
        ? undefinedBecause("the actual values add up to 0")
        : 1 - meanResidual / meanActual,
  },
];
