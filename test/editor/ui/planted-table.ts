const REGIONS = ["north", "south", "east", "west"];
const ROWS_EACH = 200;

/** Fractional parts of the multiples of an irrational number: evenly spread, and the same at every run. */
const spread = (index: number, step: number) => ((index + 0.5) * step) % 1;

/** Bell-shaped, with a mean of exactly 0 and a mean square of exactly 1. */
function unitNoise(): number[] {
  const raw = Array.from({ length: ROWS_EACH }, (_, row) =>
    [2, 3, 5].reduce((sum, prime) => sum + spread(row, Math.sqrt(prime)), 0),
  );
  const mean = raw.reduce((a, b) => a + b) / ROWS_EACH;
  const size = Math.hypot(...raw.map((value) => value - mean)) / Math.sqrt(ROWS_EACH);
  return raw.map((value) => (value - mean) / size);
}

/** Four regions of 200 rows, each given the same noise, from which `errorOf` makes the residuals. */
export function plantedTable(errorOf: (region: string, noise: number) => number): string {
  const rows = unitNoise().flatMap((noise, row) =>
    REGIONS.map((region, place) => {
      const predicted = 50 + 100 * spread(row * REGIONS.length + place, Math.sqrt(7));
      return `${region},${predicted + errorOf(region, noise)},${predicted}`;
    }),
  );
  return ["region,actual,predicted", ...rows, ""].join("\n");
}
