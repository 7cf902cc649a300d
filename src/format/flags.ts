import { OUTLIER_Z, UNUSUAL_Z } from "./numbers";

/** How the user wants rows flagged. */
export interface FlagRule {
  threshold: number;
  robust: boolean;
}

export const DEFAULT_FLAG_RULE: FlagRule = { threshold: UNUSUAL_Z, robust: false };

export type Flag = "none" | "unusual" | "outlier";

export function flagOf(z: number | null, threshold: number): Flag {
  const size = Math.abs(z ?? 0);
  if (size <= threshold) return "none";
  return size > OUTLIER_Z ? "outlier" : "unusual";
}
