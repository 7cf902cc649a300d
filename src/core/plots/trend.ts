import type { XY } from "../report/queries";

/** The rows of one vertical strip of a plot. */
export interface Strip extends XY {
  rows: number;
}

const MIN_ROWS = 10;
const CURVE_POINTS = 40;
/** In the curve's own steps. */
const MAX_GAP = 4;

/** LOESS over the strips' means, so that its cost does not grow with the rows. */
export function trendThrough(strips: Strip[]): XY[] {
  const rows = strips.reduce((sum, strip) => sum + strip.rows, 0);
  if (rows < MIN_ROWS || strips.length < 3) return [];
  const span = rows * (rows < 500 ? 0.75 : 0.4);
  const [first, last] = [strips[0].x, strips[strips.length - 1].x];
  const spacing = (last - first) / (CURVE_POINTS - 1);
  const isInGap = (x: number) =>
    strips.some(
      (strip, at) => at > 0 && strips[at - 1].x < x && x < strip.x && strip.x - strips[at - 1].x > MAX_GAP * spacing,
    );
  // Where there are no rows a local line is an extrapolation, so the curve goes straight across.
  const places = Array.from({ length: CURVE_POINTS }, (_, i) => {
    const x = first + spacing * i;
    const nearest = strips.reduce((a, b) => (Math.abs(b.x - x) < Math.abs(a.x - x) ? b : a));
    return isInGap(x) ? nearest.x : x;
  });
  return [...new Set(places)]
    .sort((a, b) => a - b)
    .map((x) => ({ x, y: localLine(strips, x, reach(strips, x, span)) }));
}

/** The distance from `x` that takes in `span` rows, and three strips at the least. */
function reach(strips: Strip[], x: number, span: number): number {
  const nearest = strips.toSorted((a, b) => Math.abs(a.x - x) - Math.abs(b.x - x));
  let rows = 0;
  const last = nearest.find((strip, index) => (rows += strip.rows) >= span && index >= 2) ?? nearest[2];
  return 1.05 * Math.abs(last.x - x);
}

function localLine(strips: Strip[], x: number, width: number): number {
  let [total, sumU, sumY, sumUU, sumUY] = [0, 0, 0, 0, 0];
  for (const strip of strips) {
    const u = (strip.x - x) / width;
    const weight = strip.rows * Math.max(0, 1 - Math.abs(u) ** 3) ** 3;
    total += weight;
    sumU += weight * u;
    sumY += weight * strip.y;
    sumUU += weight * u * u;
    sumUY += weight * u * strip.y;
  }
  const [meanU, meanY] = [sumU / total, sumY / total];
  // The small ridge keeps the slope in bounds where nearly all the weight lies in one strip.
  const slope = (sumUY / total - meanU * meanY) / (sumUU / total - meanU * meanU + 1e-4);
  return meanY - slope * meanU;
}
