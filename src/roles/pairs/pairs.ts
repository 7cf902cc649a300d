import type { ColumnPair } from "../columns";

/** Which columns are actual values, and which predict them. */
export interface PairChoice {
  pairs: ColumnPair[];
  /** One sentence on what was chosen, and why. */
  reason: string;
  /** Whether the pairs are those of the last version, against a fresh guess. */
  isKept?: boolean;
}
