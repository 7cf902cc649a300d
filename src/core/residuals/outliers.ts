import type { Observations } from "../data/observations";
import { visitFarRows } from "../kernels/far-rows";
import type { Flags } from "../report/queries";
import { normalTwoTailed } from "../statistics/distributions";
import { TopK } from "../statistics/top-k";
import type { Standardizer } from "./standardize";
import { OUTLIER_Z, UNUSUAL_Z } from "./z-limits";

/** A classical z is at most (n − 1)/√n, which passes 3 only above this many rows. */
const TOO_FEW_ROWS = 10;

export interface FlagOptions {
  threshold: number;
  robust: boolean;
  limit: number;
}

type Counts = Omit<Flags, "rows" | "otherColumns">;

/** Counts large standardized residuals exactly, and finds the positions of the worst. */
export function flagResiduals(
  data: Observations,
  standardizer: Standardizer | null,
  { threshold, robust, limit }: FlagOptions,
): Counts & { worst: number[] } {
  const rows = data.actual.length;
  const worst = new TopK(limit);
  let [unusual, count, beyond] = [0, 0, 0];
  if (standardizer) {
    const { center, scale } = standardizer;
    // Slightly under the lowest limit, so that rounding cannot decide a row before its own z does.
    const near = 0.999 * Math.min(threshold, UNUSUAL_Z) * scale;
    visitFarRows(data, { low: center - near, high: center + near }, (position, residual) => {
      const size = Math.abs((residual - center) / scale);
      if (size > OUTLIER_Z) count++;
      else if (size > UNUSUAL_Z) unusual++;
      if (size <= threshold) return;
      beyond++;
      worst.offer(position, size);
    });
  }
  return {
    count,
    unusual,
    expected: {
      count: rows * normalTwoTailed(OUTLIER_Z),
      unusual: rows * (normalTwoTailed(UNUSUAL_Z) - normalTwoTailed(OUTLIER_Z)),
    },
    note: noteOn(rows, standardizer, robust),
    beyond: { count: beyond, expected: rows * normalTwoTailed(threshold) },
    worst: worst.positions(),
  };
}

function noteOn(rows: number, standardizer: Standardizer | null, robust: boolean): string | undefined {
  if (standardizer) {
    return !robust && rows <= TOO_FEW_ROWS ? `With ${TOO_FEW_ROWS} rows or fewer, no z can pass 3.` : undefined;
  }
  return robust
    ? "More than half of the residuals are equal, so there is no robust z and no flag."
    : "The residuals have no spread to measure against, so there is no z and no flag.";
}
