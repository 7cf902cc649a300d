import { formatShare } from "./diagnostic-text";
import type { HorizonReport, ModelReport } from "../core/report/report";
import type { XY } from "../core/report/queries";
import { listed } from "./numbers";

/** A line of a plot by horizon. Where its metric is undefined, `y` is NaN. */
export interface HorizonCurve {
  name: string;
  points: XY[];
}

export function horizonCurve(
  name: string,
  horizons: HorizonReport[] = [],
  valueOf: (horizon: HorizonReport) => number | null | undefined,
): HorizonCurve {
  return { name, points: horizons.map((part) => ({ x: part.horizon, y: valueOf(part) ?? NaN })) };
}

export const definedPoints = ({ points }: HorizonCurve) => points.filter(({ y }) => Number.isFinite(y));

/** For someone who cannot see the curves, each of which must have a defined point. */
export function summarizeCurves(curves: HorizonCurve[], format: (value: number) => string): string {
  const courses = curves.map((curve) => {
    const points = definedPoints(curve);
    const ends = new Set([points[0], points[points.length - 1]]);
    return `${curve.name} has ${listed([...ends].map(({ x, y }) => `${format(y)} at horizon ${x}`))}`;
  });
  return `${courses.join("; ")}.`;
}

/** The level that a model's coverage is to be held to: that of its widest interval. */
export const statedLevel = ({ intervals }: ModelReport) => intervals?.[0].level;

export function describeLevel(level: number): string {
  return `stated ${formatShare(level)}`;
}
