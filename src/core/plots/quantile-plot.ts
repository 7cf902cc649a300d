import { gather } from "../data/positions";
import { visitFarRows } from "../kernels/far-rows";
import { definePass } from "../metrics/pass";
import type { Summary } from "../metrics/summary";
import type { QuantilePlot, XY } from "../report/queries";
import { classicalStandardizer } from "../residuals/standardize";
import { normalQuantile, normalTwoTailed } from "../statistics/distributions";
import { sortedPositions } from "../statistics/ranks";
import { TopK } from "../statistics/top-k";
import { plus } from "../statistics/vectors";

/** This many rows at each end are drawn one by one, from all the rows. */
const END_POINTS = 250;
const MIDDLE_POINTS = 200;

/** The positions of the lowest residuals and of the highest, the most extreme first. */
export const residualEnds = definePass({ cost: 2 }, ({ data }) => {
  const [lowest, highest] = [new TopK(END_POINTS), new TopK(END_POINTS)];
  const ordinary = { low: Infinity, high: -Infinity };
  visitFarRows(data, ordinary, (position, residual) => {
    lowest.offer(position, -residual);
    highest.offer(position, residual);
    ordinary.low = -lowest.floor;
    ordinary.high = highest.floor;
  });
  return [lowest.positions(), highest.positions()];
});

export function quantilePlot(summary: Summary): QuantilePlot {
  const standardizer = classicalStandardizer(summary);
  if (!standardizer) return { points: [] };
  const { rows, data, sample } = summary;
  const point = (share: number, residual: number): XY => ({
    x: normalQuantile(share),
    y: (residual - standardizer.center) / standardizer.scale,
  });
  const residuals = plus(sample.data.actual, sample.data.predicted, -1);
  const sorted = gather(residuals, sortedPositions(residuals));
  if (rows <= 2 * END_POINTS + MIDDLE_POINTS)
    return { points: Array.from(sorted, (residual, rank) => point((rank + 0.5) / rows, residual)) };

  const ends = summary.once(residualEnds);
  const [lowest, highest] = [-1, 1].map((side, at) =>
    ends[at].map((i, rank) => point(0.5 + side * (0.5 - (rank + 0.5) / rows), data.actual[i] - data.predicted[i])),
  );
  // Evenly spaced along the axis, which in ranks is closer towards the ends.
  const [innerLow, innerHigh] = [lowest, highest].map((end) => end[END_POINTS - 1]);
  const ranks = Array.from({ length: MIDDLE_POINTS }, (_, step) => {
    const x = innerLow.x + ((step + 0.5) * (innerHigh.x - innerLow.x)) / MIDDLE_POINTS;
    const tail = normalTwoTailed(Math.abs(x)) / 2;
    return Math.floor(sorted.length * (x < 0 ? tail : 1 - tail));
  });
  const middle = [...new Set(ranks)].flatMap((rank) => {
    const candidate = point((rank + 0.5) / sorted.length, sorted[rank]);
    if (candidate.x <= innerLow.x || candidate.x >= innerHigh.x) return [];
    return [{ x: candidate.x, y: Math.max(innerLow.y, Math.min(innerHigh.y, candidate.y)) }];
  });
  return { points: [...lowest, ...middle, ...highest.reverse()] };
}
