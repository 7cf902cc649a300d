import { Dependence } from "../data/dependence";
import { subset } from "../data/observations";
import { gather, positionsWhere } from "../data/positions";
import { autocorrelation as correlationAt } from "../statistics/autocorrelation";
import { normalTwoTailed } from "../statistics/distributions";
import { ljungBox, testMean } from "../statistics/tests";
import { centred, dot, plus, rootMeanSquare, tabulate, times } from "../statistics/vectors";
import { needsSteps, RESIDUAL_PATTERN, type Check } from "./check";
import { about, percent } from "./phrases";
import { winsorized } from "./spread-fit";
import { MIN_SHARE } from "./thresholds";

/** Takes in the daily cycle of hourly rows. */
const MAX_LAG = 24;
const MIN_PAIRS = 15;

/** The autocorrelations from lag 1 on, for as long as enough pairs of rows are that far apart. */
export function autocorrelations(residuals: Float64Array, stretch: ArrayLike<number> | undefined, maxLag: number) {
  const squares = dot(residuals, residuals);
  const lags = Array.from({ length: Math.min(maxLag, residuals.length >> 2) }, (_, at) =>
    correlationAt(residuals, at + 1, stretch, squares),
  );
  return lags.filter(({ pairs }) => pairs >= Math.min(MIN_PAIRS, residuals.length / 2) && pairs >= lags[0].pairs / 4);
}

export const autocorrelation: Check = {
  id: "autocorrelation",
  title: "Autocorrelation",
  plot: "autocorrelation",
  minRows: 20,
  ...RESIDUAL_PATTERN,
  needs: needsSteps,
  detect(subject) {
    const { rows, sample, context } = subject;
    const lags = autocorrelations(winsorized(subject.spread.residuals), sample.stretch, MAX_LAG);
    if (lags.length === 0) return undefined;
    const strongest = lags.reduce((best, lag) => (Math.abs(lag.value) > Math.abs(best.value) ? lag : best));
    const pOf = ({ value, pairs }: typeof strongest) => normalTwoTailed(value * Math.sqrt(pairs));
    const isEvident = (p: number) => 2 * p < context.alpha;
    const isFirstClear = isEvident(pOf(lags[0])) && lags[0].value ** 2 >= MIN_SHARE;
    const isOtherClear =
      isEvident(ljungBox(lags, rows).p) && pOf(strongest) * lags.length < 0.05 && strongest.value ** 2 >= MIN_SHARE;
    if (!isFirstClear && !isOtherClear) return undefined;

    const shown = isFirstClear && Math.abs(strongest.value) < 1.5 * Math.abs(lags[0].value) ? lags[0] : strongest;
    const lag = lags.indexOf(shown) + 1;
    // On a random walk, regressing out the slope adds autocorrelation, so the raw residuals must show it too.
    const plain = correlationAt(centred(subject.residuals), lag, sample.stretch).value;
    if (plain / shown.value < 0.5) return undefined;
    const share = Math.min(0.99, plain ** 2) * (1 - subject.mean.offset.share);
    const pattern = lag > 1 ? "repeat" : shown.value > 0 ? "run together" : "alternate";
    const { rmse } = subject.summary;
    return {
      text:
        `Errors ${pattern}: each has a correlation of ${Math.max(-1, Math.min(1, plain)).toFixed(2)} with the one ${lag === 1 ? "before" : `${lag} steps before`}. ` +
        `Correcting by that error, where it is known in time, would cut RMSE from ${about(rmse)} to about ${about(rmse * Math.sqrt(1 - share))}.`,
      advice:
        lag > 1
          ? `Give the model a season or a lag of ${lag} steps.`
          : "Add lagged values or an autoregressive term. Forecasts several steps ahead show some of this by nature.",
      importance: (share * (1 - subject.mean.drifts.reduce((total, term) => total + term.share, 0))) / 2,
    };
  },
};

export const worseThanNaive: Check = {
  id: "worse-than-naive",
  title: "Worse than naive",
  plot: "timeline",
  minRows: 10,
  needs: needsSteps,
  detect(subject) {
    const { sample, scale, context } = subject;
    const steps = positionsWhere(subject.rows, (i) => i > 0 && sample.stretch?.[i] === sample.stretch?.[i - 1]);
    if (steps.length < this.minRows - 1) return undefined;
    const { actual } = sample.data;
    const stepped = subset(sample.data, steps);
    const moves = tabulate(steps.length, (at) => actual[steps[at]] - actual[steps[at] - 1]);
    const naive = scale ? moves.map((move, at) => move / scale[steps[at]]) : moves;
    const errors = gather(subject.residuals, steps);
    const rms = (values: Float64Array) => rootMeanSquare(values, stepped.weight);
    const excess = 1 - (rms(naive) / rms(errors)) ** 2;
    const dependence = Dependence.of(stepped, sample.stretch && gather(sample.stretch, steps));
    // Absolute errors are tested too: in a short series, squared ones are too skewed to show even a plain case.
    const losses = [
      plus(times(errors, errors), times(naive, naive), -1),
      tabulate(steps.length, (at) => Math.abs(errors[at]) - Math.abs(naive[at])),
    ];
    const isEvident = losses
      .map((loss) => testMean(loss, dependence, stepped.weight))
      .some(({ t, p }) => t > 0 && p < context.alpha);
    if (excess < MIN_SHARE || !isEvident) return undefined;

    const size = scale
      ? `within each series its RMSE is ${percent(1 - rms(naive) / rms(errors))} lower`
      : `its RMSE is ${about(rms(naive))}, against the model's ${about(rms(errors))}`;
    const isCuredByOtherFixes = rms(gather(subject.mean.residuals, steps)) < rms(naive);
    return {
      text: `Repeating the previous actual value predicts better: ${size}.`,
      advice:
        "Give the model the previous value, or predict the change from it. If it forecasts further ahead than one step, this baseline is too strict.",
      importance: isCuredByOtherFixes ? MIN_SHARE / 2 : 1,
    };
  },
};
