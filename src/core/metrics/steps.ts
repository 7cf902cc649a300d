import { isSameDirection } from "../kernels/sums";
import { formatCount } from "../report/words";
import { ABOVE_ZERO, undefinedBecause, type Metric } from "./metric";
import { defineSums, type PassInput } from "./pass";
import { seriesErrors } from "./series-errors";
import { Summary } from "./summary";

const IN_FILE_ORDER = "uses file order";

const directionSums = defineSums(
  { cost: 3, isPossible: ({ data }) => data.previous !== undefined },
  ({ data: { actual, predicted, previous = actual } }) =>
    (positions) => {
      // prettier-ignore
      let steps = 0, agreeingSteps = 0;
      for (let at = 0; at < positions.length; at++) {
        const i = positions[at];
        if (Number.isNaN(previous[i])) continue;
        steps++;
        agreeingSteps += +isSameDirection(previous[i], actual[i], predicted[i]);
      }
      return { steps, agreeingSteps };
    },
);

export const MDA: Metric = {
  id: "mda",
  label: "MDA",
  meaning: "The share of steps in time whose direction was predicted.",
  formula: "share of rows with sign(yₜ − yₜ₋₁) = sign(pₜ − yₜ₋₁)",
  better: "higher",
  range: [0, 1],
  needs: [directionSums],
  compute(summary) {
    const { data, options } = summary;
    if (options.steps?.flaw) return undefinedBecause(options.steps.flaw);
    const { steps, agreeingSteps } = data.previous ? summary.sum(directionSums) : summary.sums;
    if (steps === 0) return undefinedBecause("there is no step from one row to the next");
    return { value: agreeingSteps / steps, note: data.order ? undefined : IN_FILE_ORDER };
  },
};

/**
 * By series code: what turns a row's error into its part of a scaled error, where each series that moves counts once.
 * A mean of roots is no sum over rows, so RMSSE takes each root's tangent, `slope · e² + intercept`, which has the same mean.
 */
export function seriesFactors({ data, options }: PassInput) {
  const { absolute = [], rootMeanSquare = [] } = options.steps?.scales ?? {};
  const [share, perError, slope, intercept] = [0, 1, 2, 3].map(() => new Float64Array(absolute.length));
  let [counted, flat] = [0, 0];
  for (const { code, weight: total, squares } of seriesErrors(data, data.predicted)) {
    flat += +!(absolute[code] > 0);
    if (!(absolute[code] > 0)) continue;
    const rmse = Math.sqrt(squares / total);
    counted++;
    share[code] = 1 / total;
    perError[code] = 1 / absolute[code];
    slope[code] = rmse && 1 / (2 * rmse * rootMeanSquare[code]);
    intercept[code] = rmse / (2 * rootMeanSquare[code]);
  }
  return { share, perError, slope, intercept, counted, flat };
}

const scaledSums = defineSums(
  { cost: 6, isPossible: ({ options }) => options.steps?.scales !== undefined },
  (input) => {
    const { actual, predicted, weight, series } = input.data;
    const { share, perError, slope, intercept } = input.once(seriesFactors);
    return (positions) => {
      // prettier-ignore
      let count = 0, mase = 0, rmsse = 0;
      for (let at = 0; at < positions.length; at++) {
        const i = positions[at];
        const code = series ? series[i] | 0 : 0;
        const error = actual[i] - predicted[i];
        const part = weight ? weight[i] * share[code] : share[code];
        count += part;
        mase += part * Math.abs(error) * perError[code];
        rmsse += part * (error * error * slope[code] + intercept[code]);
      }
      return { count, mase, rmsse };
    };
  },
);

type ScaledId = "mase" | "rmsse";

/** The scaled error of plain rows. */
function fromOwnSteps(id: ScaledId, { sums, mae, rmse }: Summary): number {
  return id === "mase" ? mae / (sums.stepSize / sums.steps) : rmse / Math.sqrt(sums.stepSquares / sums.steps);
}

function scaledError(id: ScaledId): Pick<Metric, "id" | "better" | "range" | "needs" | "loss" | "compute"> {
  const never = undefinedBecause("the actual value never moves from one row to the next");
  return {
    id,
    better: "lower",
    range: ABOVE_ZERO,
    needs: [scaledSums],
    loss: { of: (summary) => (summary.options.steps ? seriesLoss(id, summary) : plainLoss(id, summary)) },
    compute(summary) {
      const { steps } = summary.options;
      if (!steps)
        return summary.sums.stepSize === 0 ? never : { value: fromOwnSteps(id, summary), note: IN_FILE_ORDER };
      if (!steps.scales) return undefinedBecause(steps.flaw ?? never.reason);
      const { counted, flat } = summary.once(seriesFactors);
      if (counted === 0)
        return steps.season > 1 ? undefinedBecause(`no series changes over ${steps.season} steps`) : never;
      const sums = summary.sum(scaledSums);
      const notes = [
        !summary.data.order && IN_FILE_ORDER,
        `scaled by ${steps.season > 1 ? `changes over ${steps.season} steps in ` : ""}the ${steps.scales.source}`,
        flat > 0 && `without ${formatCount(flat)} series that never ${flat === 1 ? "moves" : "move"}`,
      ];
      return { value: sums[id] / sums.count, note: notes.filter(Boolean).join(", ") };
    },
  };
}

function seriesLoss(id: ScaledId, summary: Summary): (position: number) => number {
  const { actual, predicted, series } = summary.data;
  const { share, perError, slope, intercept, counted } = summary.once(seriesFactors);
  const weightOfSeries = summary.weight / counted;
  return (i) => {
    const [code, error] = [series ? series[i] : 0, actual[i] - predicted[i]];
    const term = id === "mase" ? Math.abs(error) * perError[code] : error * error * slope[code] + intercept[code];
    return weightOfSeries * share[code] * term;
  };
}

function plainLoss(id: ScaledId, summary: Summary): (position: number) => number {
  const { data, mae, rmse } = summary;
  const value = fromOwnSteps(id, summary);
  return (i) => {
    const error = data.actual[i] - data.predicted[i];
    return value && value * (id === "mase" ? Math.abs(error) / mae : ((error / rmse) ** 2 + 1) / 2);
  };
}

export const MASE: Metric = {
  ...scaledError("mase"),
  label: "MASE",
  meaning: "MAE relative to the series' usual change over one step, or one season. Each series counts equally.",
  formula: "mean |e| / mean |yₜ − yₜ₋ₘ|, averaged over series",
};

export const RMSSE: Metric = {
  ...scaledError("rmsse"),
  label: "RMSSE",
  meaning: "RMSE relative to the series' usual change over one step, or one season. Each series counts equally.",
  formula: "√(mean e² / mean (yₜ − yₜ₋ₘ)²), averaged over series",
  isWorthShowing: (result) => result.value !== null && !result.note?.startsWith(IN_FILE_ORDER),
};
