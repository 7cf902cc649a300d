import { counted } from "../report/words";
import { MAD_TO_SD } from "../residuals/standardize";
import { OUTLIER_Z } from "../residuals/z-limits";
import { chiSquareTail, normalTwoTailed } from "../statistics/distributions";
import { quantile } from "../statistics/quantiles";
import { absolute, centred, kurtosis, mean, rootMeanSquare } from "../statistics/vectors";
import { RESIDUAL_PATTERN, type Check } from "./check";
import { about, percent } from "./phrases";

/** Between the logistic distribution, which passes for normal, and the Laplace, which does not. */
const MIN_EXCESS_KURTOSIS = 1.5;
const MIN_FAR_SHARE = 0.015;
const MIN_FAR_ROWS = 3;

/** Anscombe and Glynn's z for the kurtosis of `n` normal values, which unlike Jarque–Bera holds in small samples. */
export function kurtosisZ(observed: number, n: number): number {
  const variance = (24 * n * (n - 2) * (n - 3)) / ((n + 1) ** 2 * (n + 3) * (n + 5));
  const standardized = (observed - (3 * (n - 1)) / (n + 1)) / Math.sqrt(variance);
  const skew =
    ((6 * (n * n - 5 * n + 2)) / ((n + 7) * (n + 9))) * Math.sqrt((6 * (n + 3) * (n + 5)) / (n * (n - 2) * (n - 3)));
  const shape = 6 + (8 / skew) * (2 / skew + Math.sqrt(1 + 4 / skew ** 2));
  const root = Math.cbrt((1 - 2 / shape) / (1 + standardized * Math.sqrt(2 / (shape - 4))));
  return (1 - 2 / (9 * shape) - root) / Math.sqrt(2 / (9 * shape));
}

export const heavyTails: Check = {
  id: "heavy-tails",
  title: "Heavy tails",
  kind: "trait",
  plot: "qq",
  minRows: 30,
  ...RESIDUAL_PATTERN,
  detect(subject) {
    const { rows, summary, context } = subject;
    const residuals = centred(subject.spread.residuals);
    const observed = kurtosis(residuals);
    if (!(observed - 3 >= MIN_EXCESS_KURTOSIS)) return undefined;
    const independent = subject.effectiveRows(absolute(residuals));
    if (independent < this.minRows / 2 || normalTwoTailed(kurtosisZ(observed, independent)) / 2 >= context.alpha)
      return undefined;
    // One or two large errors raise the kurtosis too, so they must also be common.
    const center = quantile({ of: residuals }, 0.5);
    const distances = absolute(residuals.map((residual) => residual - center));
    const coreSd = Math.max(MAD_TO_SD * quantile({ of: distances }, 0.5), mean(distances) / 2);
    const farFrom = OUTLIER_Z * Math.min(coreSd, rootMeanSquare(residuals));
    const far = distances.filter((distance) => distance > farFrom).length;
    const normalShare = normalTwoTailed(OUTLIER_Z);
    const chanceOfSoMany = 1 - chiSquareTail(2 * independent * normalShare, (2 * far * independent) / rows);
    if (far < Math.max(MIN_FAR_ROWS, MIN_FAR_SHARE * rows) || chanceOfSoMany >= context.alpha) return undefined;
    const errors = {
      of: summary.data.actual,
      minus: summary.data.predicted,
      absolute: true,
    };
    return {
      text:
        `Large errors are common: ${percent(far / rows)} are over three times the usual scatter, where normal errors would give ${percent(normalShare)}. ` +
        `The median error is ${about(quantile(errors, 0.5))}, but one in twenty is over ${about(quantile(errors, 0.95))}.`,
      advice: "Read the worst rows for a common cause, and do not trust intervals that assume normal errors.",
      importance: MIN_FAR_SHARE + far / rows / 4,
    };
  },
};

export const outlierDominated: Check = {
  id: "outlier-dominated",
  title: "Dominant outliers",
  plot: "standardized",
  minRows: 8,
  seesOutliers: true,
  detect({ context: { outliers, whole } }) {
    if (!outliers) return undefined;
    const { rest, count, share } = outliers;
    const changes = [
      `RMSE is ${about(rest.rmse)} and not ${about(whole.rmse)}`,
      `MAE is ${about(rest.mae)}`,
      ...(rest.actualIsConstant ? [] : [`R² is ${about(1 - rest.sse / rest.sst)}`]),
    ];
    return {
      text: `${counted(count, "row carries", "rows carry")} ${percent(share)} of the squared error. Without ${count === 1 ? "it" : "them"}, ${changes.join(", ")}.`,
      advice:
        "Check the flagged rows for mistakes in the data. If they are real, RMSE mostly measures how well those few were predicted.",
      importance: 1 + share,
    };
  },
};
