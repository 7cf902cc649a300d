import { INFINITE } from "./numbers";

// For tables that hold numbers as numbers, and can go straight to any row.

const PREVIEW_STRETCHES = 32;
const ROWS_IN_STRETCH = 64;
const MAX_PREVIEW_CELLS = 400_000;

/** In a `Column`, −∞ stands for text. */
export function signless(value: number): number {
  return value === -Infinity ? INFINITE : value;
}

export function numberText(value: number): string {
  return Number.isNaN(value) ? "" : String(value);
}

/** A fourth decimal keeps the point in 1.234 from being taken for a thousands separator. */
export function unambiguous(number: string): string {
  return /^-?[1-9]\d{0,2}\.\d{3}$/.test(number) ? `${number}0` : number;
}

/** Stretches of neighbours from the first row to the last, as a counter or an order shows only between neighbours. */
export function previewRows(rows: number, columns: number, share = 1, maxStretches = Infinity): number[] {
  const total = Math.ceil(share * Math.min(PREVIEW_STRETCHES * ROWS_IN_STRETCH, MAX_PREVIEW_CELLS / columns));
  const stretches = Math.min(maxStretches, Math.ceil(share * PREVIEW_STRETCHES));
  const length = Math.ceil(total / stretches);
  const stride = Math.max(length, (rows - length) / Math.max(1, stretches - 1));
  return Array.from(
    { length: Math.min(rows, length * stretches) },
    (_, at) => Math.round(Math.floor(at / length) * stride) + (at % length),
  );
}
