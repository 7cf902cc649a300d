import { tokensOf } from "../../core/names/names";
import type { Profile } from "../../readers/cells/profile";

export interface BandColumns {
  lower: Profile;
  upper: Profile;
  /** From 0 to 1. */
  level?: number;
}

interface Bound {
  column: Profile;
  isLower: boolean;
  level?: number;
  /** What is left of the name: whose bound it is. */
  owner: string[];
}

const LOWER = /^(lo|low|lower|lwr|lb|lcl|lpi|min|li|inferior)$/;
const UPPER = /^(hi|high|upper|upr|up|ub|ucl|upi|max|ls|superior)$/;
/** Sides that may also be a price's or a temperature's own. */
const EXTREME = /^(low|high|min|max)$/;
const FILLER = /^(q|p|pi|ci|quantile|percentile|pct|bound|bounds|limit|limite|interval|conf|int|band|level)$/;
const ANY_PREDICTION = /^(y|pred|predicted|prediction|forecast|yhat|ypred|fit)?$/;

const ownerOf = (parts: string[]) => parts.filter((part) => !FILLER.test(part) && part !== "mean");

const isSame = (a: string[], b: string[]) => a.join("") === b.join("");

/** `0.025` and `025` are both 2.5. */
function percentIn(digits = ""): number {
  const value = Number(digits || NaN);
  if (/^\d\d5$/.test(digits)) return value / 10;
  return value < 1 && digits.includes(".") ? 100 * value : value;
}

/** Reads `ETS-lo-90`, `yhat_upper`, `Lo 95` and `pred_q05`. */
function boundIn(column: Profile): Bound | undefined {
  const parts = tokensOf(column.name);
  const side = parts.findLastIndex((part) => LOWER.test(part) || UPPER.test(part));
  const number = parts.findLastIndex((part) => /^\d/.test(part));
  const value = Number(parts[number]);
  const percent = percentIn(parts[number]);
  const without = (...places: number[]) => ownerOf(parts.filter((_, at) => !places.includes(at)));
  if (side >= 0) {
    const isLower = LOWER.test(parts[side]);
    // A bare `low` or `max` is a price or a temperature.
    if (EXTREME.test(parts[side]) && parts.length === 1) return undefined;
    const hasLevel = percent >= 50 && percent < 100;
    return {
      column,
      isLower,
      level: hasLevel ? percent / 100 : undefined,
      owner: hasLevel ? without(side, number) : without(side),
    };
  }
  const isQuantile = number === parts.length - 1 && percent > 0 && percent < 100 && percent !== 50;
  const isMarked = number === 0 || FILLER.test(parts[number - 1] ?? "") || value < 1;
  if (!isQuantile || !isMarked) return undefined;
  return {
    column,
    isLower: percent < 50,
    level: Number((Math.abs(percent - 50) / 50).toFixed(6)),
    owner: without(number),
  };
}

/** The prediction intervals of each prediction column, widest first. Bounds with no owner belong to a lone prediction. */
export function findBands(columns: Profile[], predictions: Profile[]): BandColumns[][] {
  const bounds = columns.filter(({ kind }) => kind === "number").flatMap((column) => boundIn(column) ?? []);
  const bands = bounds
    .filter(({ isLower }) => isLower)
    .flatMap(({ column: lower, level, owner }) => {
      const upper = bounds.find((other) => !other.isLower && other.level === level && isSame(other.owner, owner));
      return upper ? [{ lower, upper: upper.column, level, owner }] : [];
    });
  const names = predictions.map(({ name }) =>
    ownerOf(tokensOf(name.replace(/[\W_]*(median|(q|p)?_?(50|0\.50?))$/i, ""))),
  );
  // `price_lower` bounds `predicted_price`, if no other prediction is of a price.
  const soleOwners = bands.map(({ lower, owner }) => {
    const fitting = names.filter((name) => owner.every((part) => name.includes(part)));
    return fitting.length === 1 && !tokensOf(lower.name).some((part) => EXTREME.test(part)) ? fitting[0] : undefined;
  });
  return names.map((own) => {
    return bands
      .filter(
        ({ owner }, at) =>
          isSame(owner, own) || soleOwners[at] === own || (names.length === 1 && ANY_PREDICTION.test(owner.join(""))),
      )
      .sort((a, b) => (b.level ?? 0) - (a.level ?? 0))
      .map(({ lower, upper, level }) => ({ lower, upper, level }));
  });
}
