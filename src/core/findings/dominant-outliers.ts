import { subset } from "../data/observations";
import { gather, positionsWhere } from "../data/positions";
import { visitFarRows } from "../kernels/far-rows";
import { ERROR_QUANTILES } from "../metrics/error-quantile";
import { largestSize } from "../metrics/extent";
import { Summary } from "../metrics/summary";
import { MAD_TO_SD, roundingNoise } from "../residuals/standardize";
import { tTwoTailed } from "../statistics/distributions";
import { median } from "../statistics/quantiles";
import { TopK } from "../statistics/top-k";
import { absolute, mean } from "../statistics/vectors";

/** At most 1% of the rows, which carry over half of the squared error. */
export interface DominantOutliers {
  count: number;
  /** Every error of at least this size is one of them. */
  cutoff: number;
  share: number;
  rest: Summary;
}

const MIN_ROWS = 8;
/** In standard deviations of the ordinary errors. */
const DOMINANT_Z = 5;
const ROWS_EXAMINED = 12;
const NEIGHBOURS = 20;
const MEAN_SIZE_TO_SD = Math.sqrt(Math.PI / 2);

/** Where most values are 0, as with claims, the large errors are the events themselves. To set them aside would leave nothing to predict. */
export function isZeroHeavy({ extent, sample: { data } }: Summary): boolean {
  return extent.actual.min === 0 && 2 * data.actual.filter((value) => value === 0).length > data.actual.length;
}

export function findDominantOutliers(whole: Summary, alpha: number): DominantOutliers | undefined {
  const { data, rows, sse } = whole;
  const { actual, predicted, weight } = data;
  if (rows < MIN_ROWS || whole.rmse <= roundingNoise(whole)) return undefined;
  if (isZeroHeavy(whole)) return undefined;
  const sizeAt = (i: number) => Math.abs(actual[i] - predicted[i]);
  const squareAt = (i: number) => (weight ? weight[i] : 1) * sizeAt(i) ** 2;
  const most = Math.max(1, Math.floor(rows / 100));
  // With ordinary errors, the largest alone rules them out, and saves two passes.
  if (!weight && most * largestSize(whole.extent.residual) ** 2 <= sse / 2) return undefined;
  if (squaresInTail(whole) <= sse / 2) return undefined;

  const largest = new TopK(most);
  for (let i = 0; i < rows; i++) largest.offer(i, sizeAt(i));
  const top = largest.positions();
  const ordinarySd = Math.sqrt(
    Math.max(
      0,
      top.reduce((left, i) => left - squareAt(i), sse),
    ) /
      (whole.weight * (1 - top.length / rows)),
  );
  let carried = 0;
  const enough = top.findIndex((i) => (carried += squareAt(i)) > sse / 2);
  if (enough < 0) return undefined;
  const cutoff = sizeAt(
    top[
      Math.max(
        enough,
        top.findLastIndex((i) => sizeAt(i) > DOMINANT_Z * ordinarySd),
      )
    ],
  );
  const kept = positionsWhere(rows, (i) => sizeAt(i) < cutoff);
  if (rows - kept.length > top.length) return undefined;

  const rest = new Summary(subset(data, kept), { ...whole.options, withIntervals: false });
  // In a small table one row often carries half by chance (Cochran's test).
  if (!(rows * tTwoTailed(sizeAt(top[0]) / rest.rmse, kept.length) < alpha)) return undefined;
  const examined = top.slice(0, Math.min(ROWS_EXAMINED, rows - kept.length));
  const total = (positions: number[]) => positions.reduce((sum, i) => sum + squareAt(i), 0);
  if (total(examined.filter((i) => standsOut(whole, i, cutoff))) < total(examined) / 2) return undefined;
  return { count: rows - kept.length, cutoff, share: 1 - rest.sse / sse, rest };
}

/** The squared error of the worst 1% of rows, and of any that tie with them. */
function squaresInTail(summary: Summary): number {
  const { weight } = summary.data;
  const size = summary.once(ERROR_QUANTILES.p99).value;
  let total = 0;
  visitFarRows(summary.data, { low: -size, high: size }, (position, residual) => {
    total += (weight ? weight[position] : 1) * residual * residual;
  });
  return total;
}

/** A large error is no outlier if its series, or predictions of its size, have large errors anyway. */
function standsOut({ data, sample }: Summary, position: number, cutoff: number): boolean {
  const { actual, predicted, series } = sample.data;
  const nearest = new TopK(NEIGHBOURS);
  for (let i = 0; i < actual.length; i++) {
    const isPeer = series?.[i] === data.series?.[position];
    if (isPeer) nearest.offer(i, -Math.abs(predicted[i] - data.predicted[position]));
  }
  const peers = nearest.positions();
  const errors = Float64Array.from(peers, (i) => Math.abs(actual[i] - predicted[i]));
  const ordinary = errors.filter((size) => size < cutoff);
  if (ordinary.length < 3) return false;
  const peerSd = Math.max(MEAN_SIZE_TO_SD * mean(ordinary), MAD_TO_SD * median(errors));
  // At the thin end of a skewed target even the nearest predictions are smaller, and so are their errors.
  const ownLevel = Math.min(Math.abs(data.actual[position]), Math.abs(data.predicted[position]));
  const growth = Math.max(1, ownLevel / mean(absolute(gather(predicted, peers))) || 1);
  return Math.abs(data.actual[position] - data.predicted[position]) > DOMINANT_Z * peerSd * growth;
}
