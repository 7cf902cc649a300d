import type { Observations } from "../data/observations";
import { stretchesOf, type Stretch } from "../data/positions";
import { median } from "../statistics/quantiles";
import { absolute, mean, plus, rootMeanSquare, standardDeviation } from "../statistics/vectors";

/** A series may be this much worse than its peers before its errors stop counting as its own scale. */
const TOLERANCE = 1.5;
/** A shorter series has no scale of its own: dividing by its RMSE would leave little but signs. */
const MIN_ROWS = 6;

/**
 * For each row, the size of error that is ordinary in its series: the series' own RMSE, unless that is more than
 * its peers' errors can account for, whether in plain units, or relative to its level, or to its variation.
 */
export function seriesScale({ actual, predicted, series }: Observations, minRows = MIN_ROWS): Float64Array | undefined {
  if (!series) return undefined;
  const residuals = plus(actual, predicted, -1);
  const all = stretchesOf(series, actual.length).map(({ from, to }) => {
    const values = actual.subarray(from, to);
    const references = [1, mean(absolute(values)), standardDeviation(values)];
    return { from, to, rmse: rootMeanSquare(residuals.subarray(from, to)), references };
  });
  const usual = [0, 1, 2].map(
    (at) => median(all.map(({ rmse, references }) => rmse / references[at]).filter(Number.isFinite)) || 0,
  );
  const scale = new Float64Array(actual.length);
  for (const { from, to, rmse, references } of all) {
    const ordinary = TOLERANCE * Math.max(...references.map((reference, at) => reference * usual[at]));
    scale.fill((to - from < minRows ? ordinary / TOLERANCE : Math.min(rmse, ordinary)) || rmse || 1, from, to);
  }
  return scale;
}

/** The residuals, each on the scale of its series. */
export function scaledResiduals(data: Observations, scale = seriesScale(data)): Float64Array {
  const residuals = plus(data.actual, data.predicted, -1);
  return scale ? residuals.map((residual, i) => residual / scale[i]) : residuals;
}

/** With several series: an amount in the median one, as a percentage of its level where that means something. */
export function inTypicalSeries({ actual, series }: Observations, amountIn: (series: Stretch) => number) {
  const stretches = stretchesOf(series, actual.length);
  const levels = stretches.map(({ from, to }) => {
    const values = actual.subarray(from, to);
    return values.every((value) => value >= 0) ? mean(values) : 0;
  });
  const isRelative = 2 * levels.filter(Boolean).length > levels.length;
  const amounts = stretches.map((one, at) => (isRelative ? (100 * amountIn(one)) / levels[at] : amountIn(one)));
  return { value: median(amounts.filter(Number.isFinite)), unit: isRelative ? "%" : "" };
}
