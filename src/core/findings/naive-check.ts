import { againstNaive, isTheModel, naiveColumns } from "../comparison/naive";
import { Dependence } from "../data/dependence";
import { gather } from "../data/positions";
import { sampleWhere } from "../data/sample";
import { formatCount } from "../report/words";
import { testMean } from "../statistics/tests";
import { absolute, plus, rootMeanSquare, tabulate, times } from "../statistics/vectors";
import { Case } from "./case";
import { needsSteps, type Check } from "./check";
import { about, ASK_FOR_HORIZON, percent } from "./phrases";
import { MIN_SHARE } from "./thresholds";

/** Whether the model's errors are clearly larger than those of a naive forecast, and would be with its other faults mended. */
function losesTo({ sample, scale, residuals, mean, context }: Case, naive: Float64Array, tests: number) {
  const { positions, data, stretch } = sampleWhere(sample, (i) => !Number.isNaN(naive[i]));
  const errors = gather(residuals, positions);
  const ofNaive = tabulate(
    positions.length,
    (at) => (data.actual[at] - naive[positions[at]]) / (scale?.[positions[at]] ?? 1),
  );
  const rms = (values: Float64Array) => rootMeanSquare(values, data.weight);
  if (!(1 - (rms(ofNaive) / rms(errors)) ** 2 >= MIN_SHARE)) return undefined;
  // Absolute errors are tested too: in a short series, squared ones are too skewed to show even a plain case.
  const losses = [
    plus(times(errors, errors), times(ofNaive, ofNaive), -1),
    plus(absolute(errors), absolute(ofNaive), -1),
  ];
  const dependence = Dependence.of(data, stretch);
  const isEvident = losses
    .map((loss) => testMean(loss, dependence, data.weight))
    .some(({ t, p }) => t > 0 && p * tests < context.alpha);
  return isEvident ? { isSymptom: rms(gather(mean.residuals, positions)) < rms(ofNaive) } : undefined;
}

export const worseThanNaive: Check = {
  id: "worse-than-naive",
  title: "Worse than naive",
  plot: "timeline",
  minRows: 10,
  needs: (subject) =>
    needsSteps(subject) ?? (subject.summary.once(againstNaive) ? undefined : "the actual values at the cutoffs"),
  detect(subject) {
    const { summary, sample } = subject;
    const report = summary.once(againstNaive);
    // A baseline that the user has put in the table is meant to be beaten.
    if (!report || report.forecasts.some(isTheModel)) return undefined;
    const { isHorizonKnown, forecasts } = report;
    const columns = naiveColumns(sample.data, summary.options.steps);
    const [worst] = forecasts
      .filter(({ ratio, rows }) => ratio > 1 && rows >= this.minRows - 1)
      .sort((a, b) => b.ratio - a.ratio)
      .flatMap((score) => {
        const column = columns.find(({ season }) => season === score.season);
        const loss = column && losesTo(subject, column.values, forecasts.length);
        return loss ? { score, ...loss } : [];
      });
    // With no known horizon, to beat the seasonal forecast is all that can be asked.
    const beatsSeasonal = forecasts.some(({ season, ratio }) => season > 1 && ratio < 1);
    if (!(worst as typeof worst | undefined) || (!isHorizonKnown && beatsSeasonal)) return undefined;

    const { season, rmse, ratio, series } = worst.score;
    const value =
      season > 1
        ? `the last known value of the same season (${season} steps)`
        : isHorizonKnown
          ? "the last value known at each cutoff"
          : "the previous value";
    const size = series
      ? `its RMSSE is ${percent(1 - 1 / ratio)} lower, and the model wins ${formatCount(series.won)} of ${formatCount(series.of)} series`
      : `its RMSE is ${about(rmse)}, against the model's ${about(rmse * ratio)}`;
    const text = `Repeating ${value} predicts better: ${size}.`;
    // Noise around a wandering level both loses to the last value and makes predictions look too bold.
    const isNoisy = !worst.isSymptom && (subject.mean.slope?.coefficient ?? 0) < 0;
    const explains = (id: string) => (id === "scale" && isNoisy) || (id === "autocorrelation" && !isHorizonKnown);
    if (!isHorizonKnown) return { kind: "trait", text, advice: ASK_FOR_HORIZON, importance: 0.5, explains };
    return {
      text,
      advice:
        season > 1
          ? `Give the model a season of ${season} steps.`
          : "Give the model the latest known value, or predict the change from it.",
      importance: worst.isSymptom ? MIN_SHARE / 2 : 1,
      explains,
    };
  },
};
