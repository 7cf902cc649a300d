import { formatNumber } from "../report/words";

/** The figures in a finding are estimates, and three digits say enough. */
export const about = (value: number) => formatNumber(value, 3);

export function percent(share: number): string {
  if (share > 0.999 && share < 1) return "over 99.9%";
  return `${Number((100 * share).toFixed((share > 0.99 && share < 1) || share < 0.01 ? 1 : 0))}%`;
}

/** "12% below that of", "the same as". */
export function relativeTo(ratio: number, theirs = "that of"): string {
  if (Math.abs(ratio - 1) < 0.005) return "the same as";
  const relation =
    ratio < 1
      ? `${percent(1 - ratio)} below`
      : ratio < 3
        ? `${percent(ratio - 1)} above`
        : `${formatNumber(ratio, 2)} times`;
  return `${relation} ${theirs}`;
}

export const ASK_FOR_HORIZON =
  "Whether that is a fault depends on how far ahead the forecasts were made. Give their cutoff, horizon or steps ahead.";
