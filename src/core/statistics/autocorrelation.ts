import { dot } from "./vectors";

const MAX_PERSISTENCE = 0.98;

/** The correlation of centred values `lag` steps apart within a stretch, and the number of such pairs. */
export function autocorrelation(
  values: Float64Array,
  lag: number,
  stretch?: ArrayLike<number>,
  squares = dot(values, values),
): { value: number; pairs: number } {
  const { products, pairs } = stretch
    ? productsWithin(values, lag, stretch)
    : { products: dot(values.subarray(lag), values), pairs: Math.max(0, values.length - lag) };
  // Breaks between stretches lose pairs, which must not pass for a weaker correlation.
  return { value: (products * (values.length - lag)) / pairs / squares || 0, pairs };
}

function productsWithin(values: Float64Array, lag: number, stretch: ArrayLike<number>) {
  let products = 0;
  let pairs = 0;
  for (let i = lag; i < values.length; i++) {
    if (stretch[i] !== stretch[i - lag]) continue;
    products += values[i] * values[i - lag];
    pairs++;
  }
  return { products, pairs };
}

/** How much larger the variance of a sum is when each term carries this share of the one before. */
export function ar1Inflation(persistence: number): number {
  const share = Math.max(0, Math.min(MAX_PERSISTENCE, persistence));
  return (1 + share) / (1 - share);
}

const MAX_BLOCK_CORRELATION = 0.7;

/** The same for the centred totals of blocks in time, less the autocorrelation that chance alone would give them. */
export function blockInflation(totals: Float64Array): number {
  return ar1Inflation(
    Math.min(MAX_BLOCK_CORRELATION, autocorrelation(totals, 1).value - 0.5 / Math.sqrt(totals.length)),
  );
}
