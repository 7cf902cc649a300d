import { againstNaive } from "../comparison/naive";
import { gather } from "../data/positions";
import { counted } from "../report/words";
import { autocorrelation as correlationAt } from "../statistics/autocorrelation";
import { normalTwoTailed } from "../statistics/distributions";
import { designEffect, ljungBox } from "../statistics/tests";
import { centred, times } from "../statistics/vectors";
import { autocorrelations, errorSteps } from "../time/error-lags";
import { Case } from "./case";
import { needsSteps, RESIDUAL_PATTERN, type Check } from "./check";
import { about, ASK_FOR_HORIZON, percent } from "./phrases";
import { winsorized } from "./spread-fit";
import { MIN_SHARE } from "./thresholds";

/** Takes in the daily cycle of hourly rows. */
const MAX_LAG = 24;
/** Series that move together repeat one another's evidence: how many times, for errors `lag` apart. */
function sharedShocks({ dependence }: Case, positions: Uint32Array, scores: Float64Array, lag: number): number {
  const shared = dependence?.stretch && dependence.sharedTimes();
  if (!shared) return 1;
  const products = times(scores.subarray(lag), scores);
  return designEffect(products, { of: gather(shared.of, positions.subarray(lag)), count: shared.count });
}

export const autocorrelation: Check = {
  id: "autocorrelation",
  title: "Autocorrelation",
  plot: "autocorrelation",
  minRows: 20,
  ...RESIDUAL_PATTERN,
  needs: needsSteps,
  detect(subject) {
    const { sample, context } = subject;
    const { positions, stretch, horizon, spacing, naturalLags } = errorSteps(sample);
    if (positions.length < this.minRows) return undefined;
    const scores = winsorized(gather(subject.spread.residuals, positions));
    const all = autocorrelations(scores, stretch, naturalLags + MAX_LAG);
    // Bartlett: the natural correlations make the later ones noisier.
    const inflation = all.slice(0, naturalLags).reduce((total, { value }) => total + 2 * value ** 2, 1);
    const lags = all.slice(naturalLags).map(({ value, pairs }) => ({ value, pairs: pairs / inflation }));
    if (lags.length === 0) return undefined;
    const strongest = lags.reduce((best, lag) => (Math.abs(lag.value) > Math.abs(best.value) ? lag : best));
    const pOf = ({ value, pairs }: typeof strongest) => normalTwoTailed(value * Math.sqrt(pairs));
    const isEvident = (p: number) => 2 * p < context.alpha;
    const isFirstClear = isEvident(pOf(lags[0])) && lags[0].value ** 2 >= MIN_SHARE;
    // Beyond a horizon the lags are correlated with each other, which the Ljung–Box test does not allow for.
    const pOfAll = naturalLags > 0 ? pOf(strongest) * lags.length : ljungBox(lags, positions.length).p;
    const isOtherClear = isEvident(pOfAll) && pOf(strongest) * lags.length < 0.05 && strongest.value ** 2 >= MIN_SHARE;
    if (!isFirstClear && !isOtherClear) return undefined;

    const shown = isFirstClear && Math.abs(strongest.value) < 1.5 * Math.abs(lags[0].value) ? lags[0] : strongest;
    const lag = naturalLags + lags.indexOf(shown) + 1;
    const residuals = gather(subject.residuals, positions);
    // On a random walk, regressing out the slope adds autocorrelation, so the raw residuals must show it too.
    const plain = correlationAt(centred(residuals), lag, stretch).value;
    if (plain / shown.value < 0.5 || plain ** 2 < MIN_SHARE) return undefined;
    const pairs = shown.pairs / sharedShocks(subject, positions, scores, lag);
    if (pairs < shown.pairs && !isEvident(pOf({ ...shown, pairs }) * (shown === lags[0] ? 1 : lags.length)))
      return undefined;
    const share = Math.min(0.99, plain ** 2) * (1 - subject.mean.offset.share);
    const isFirst = shown === lags[0];
    const pattern = !isFirst ? "repeat" : shown.value > 0 ? "run together" : "alternate";
    const correlation = Math.max(-1, Math.min(1, plain)).toFixed(2);
    const isOfAll = positions.length >= 0.9 * subject.rows;
    const { rmse } = subject.summary;
    const gain =
      isOfAll && !subject.scale
        ? `RMSE from ${about(rmse)} to about ${about(rmse * Math.sqrt(1 - share))}`
        : `${isOfAll ? "each series'" : "their"} RMSE by about ${percent(1 - Math.sqrt(1 - share))}`;
    const whose = isOfAll || horizon === undefined ? "Errors" : `Errors ${counted(horizon, "step")} ahead`;
    const importance = (share * (1 - subject.mean.drifts.reduce((total, term) => total + term.share, 0))) / 2;
    // A model that loses to the previous value probably never saw it.
    if (
      horizon === undefined &&
      pattern === "run together" &&
      (subject.summary.once(againstNaive)?.forecasts[0].ratio ?? 0) > 1
    ) {
      return {
        kind: "trait",
        text: `Each error has a correlation of ${correlation} with the one before, as is natural for forecasts several steps ahead.`,
        advice: ASK_FOR_HORIZON,
        importance,
      };
    }
    return {
      text:
        `${whose} ${pattern}: each has a correlation of ${correlation} with the one ${lag * spacing === 1 ? "before" : `${lag * spacing} steps before`}. ` +
        `Correcting by that error, ${horizon === undefined ? "where it is" : "which is"} known in time, would cut ${gain}.`,
      advice: !isFirst
        ? `Give the model a season or a lag of ${lag * spacing} steps.`
        : `Add lagged values or an autoregressive term.${horizon === undefined ? " Forecasts several steps ahead show some of this by nature." : ""}`,
      importance,
    };
  },
};
