import { coded } from "./positions";

/** Fewer different values could all come an even number of times by chance or design, and are too few to cluster by. */
const MIN_DISTINCT = 20;

const greatestDivisor = (a: number, b: number): number => (b === 0 ? a : greatestDivisor(b, a % b));

/**
 * Repeated cross-validation predicts every case the same number of times, so each actual value comes a multiple of
 * that number of times. The value then stands in for the id that the table lacks; cases that tie are one group.
 */
export function repeatedCases(actual: Float64Array): { group: Float64Array; repeats: number } | undefined {
  const { codes, firstRows } = coded(actual);
  const counts = new Uint32Array(firstRows.length);
  for (const code of codes) counts[code]++;
  const repeats = counts.reduce(greatestDivisor, 0);
  return repeats > 1 && counts.length >= MIN_DISTINCT ? { group: codes, repeats } : undefined;
}
