import { findMetric } from "../metrics/registry";
import { Summary } from "../metrics/summary";
import { uncertaintyOf } from "../metrics/uncertainty";
import { tTwoTailed } from "../statistics/distributions";
import type { Check } from "./check";
import { about } from "./phrases";

const OVERFIT_RATIO = 1.25;
const ADJUSTMENT_GAP = 0.05;

function trainGap(test: Summary, train: Summary, alpha: number): string | undefined {
  const [ofTest, ofTrain] = [test, train].map((summary) => uncertaintyOf(summary, ({ mae }) => mae));
  if (!ofTest || test.rmse < OVERFIT_RATIO * train.rmse) return undefined;
  // A floor on the test rows' standard error: what it would be if their errors were like the training rows'.
  const alike = (ofTrain?.standardError ?? 0) * Math.sqrt(train.rows / test.rows);
  const standardError = Math.hypot(
    Math.max(ofTest.standardError * Math.sqrt(train.mae / test.mae), alike),
    ofTrain?.standardError ?? 0,
  );
  const t = (test.mae - train.mae) / standardError;
  if (!(t > 0 && tTwoTailed(t, test.rows - 1) / 2 < alpha)) return undefined;
  return `The model does much worse on held-out rows than on its training rows: RMSE ${about(test.rmse)} against ${about(train.rmse)}.`;
}

function adjustmentGap(summary: Summary): string | undefined {
  const [r2, adjusted] = ["r2", "adj_r2"].map((id) => findMetric(id).compute(summary));
  if (typeof r2 !== "number" || typeof adjusted !== "number" || r2 <= 0 || r2 - adjusted <= ADJUSTMENT_GAP)
    return undefined;
  return `With ${summary.options.predictors} predictors on ${summary.rows} rows, R² of ${about(r2)} falls to ${about(adjusted)} when adjusted: much of the fit may be chance.`;
}

export const overfitGap: Check = {
  id: "overfit-gap",
  title: "Overfitting",
  plot: "metrics",
  minRows: 3,
  seesOutliers: true,
  needs: ({ context: { train, whole, isHeldOut } }) =>
    train || (whole.options.predictors !== undefined && !isHeldOut)
      ? undefined
      : isHeldOut
        ? "training rows"
        : "training rows, or the number of predictors",
  detect({ context: { train, whole, isHeldOut, alpha } }) {
    const gap = train && trainGap(whole, train, alpha);
    const text = gap ?? (train ? adjustmentGap(train) : isHeldOut ? undefined : adjustmentGap(whole));
    const advice = gap
      ? "Judge the model on held-out rows only. Such a gap is normal for trees, so keep a simpler model only if it does better on those rows."
      : "Use fewer features or more rows, and judge the model on held-out rows.";
    return text === undefined
      ? undefined
      : { text, advice, importance: gap && train ? 1 - (train.rmse / whole.rmse) ** 2 : 0.1 };
  },
};
