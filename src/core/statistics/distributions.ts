import betainc from "@stdlib/math-base-special-betainc";
import erfc from "@stdlib/math-base-special-erfc";
import erfcinv from "@stdlib/math-base-special-erfcinv";
import gammainc from "@stdlib/math-base-special-gammainc";
import tCdf from "@stdlib/stats-base-dists-t-cdf";
import tQuantile from "@stdlib/stats-base-dists-t-quantile";

// Tails are computed as tails, never as 1 − cdf, so that small p-values keep their digits.

export function normalTwoTailed(z: number): number {
  return erfc(Math.abs(z) / Math.SQRT2);
}

export function normalQuantile(share: number): number {
  return -Math.SQRT2 * erfcinv(2 * share);
}

export function tTwoTailed(t: number, df: number): number {
  return Math.abs(t) === Infinity ? 0 : 2 * tCdf(-Math.abs(t), df);
}

/** The multiple of a standard error that gives a 95% interval. */
export function tMultiplier(df: number): number {
  return tQuantile(0.975, Math.round(df));
}

export function chiSquareTail(statistic: number, df: number): number {
  return gammainc(statistic / 2, df / 2, true, true);
}

export function fTail(f: number, dfAbove: number, dfBelow: number): number {
  return betainc(dfBelow / (dfBelow + dfAbove * f), dfBelow / 2, dfAbove / 2);
}
