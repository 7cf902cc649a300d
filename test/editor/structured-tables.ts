import fs from "node:fs";

/** Tests take its expected values from pandas. */
export const ROLLING = fs.readFileSync("media/samples/rolling-forecasts.csv", "utf8");

const lines = (header: string, rows: unknown[][]) => [header, ...rows, ""].join("\n");
const day = (at: number) => new Date(Date.UTC(2024, 0, 1 + at)).toISOString().slice(0, 10);
const sign = (at: number) => (at % 2 ? 1 : -1);

/** Folds of 12 rows. In fold k, from 1, `pred_a` is always out by k, and `pred_b` by 2k. */
export function foldsTable(folds: number): string {
  const rows = Array.from({ length: 12 * folds }, (_, row) => {
    const [fold, actual] = [1 + Math.floor(row / 12), 100 + ((row * 37) % 1009)];
    return [fold, actual, actual + sign(row) * fold, actual + 2 * sign(row >> 1) * fold];
  });
  return lines("fold,actual,pred_a,pred_b", rows);
}

/**
 * Series s1 to s150 of 12 days. Series k moves by k² a day and is always out by k, so its RMSE is k and its RMSSE 1 / k:
 * the worst by one are the best by the other.
 */
export function manySeries(): string {
  const rows = Array.from({ length: 150 * 12 }, (_, row) => {
    const [k, at] = [1 + Math.floor(row / 12), row % 12];
    return [`s${k}`, day(at), k * k * (10 + at), k * k * (10 + at) + sign(at) * k];
  });
  return lines("unique_id,ds,y,yhat", rows);
}

/** Twenty sales on each of 10 days, which form no series. On day d, from 0, they average 100 + 10d, and are predicted 2 higher. */
export function salesByDay(): string {
  const rows = Array.from({ length: 200 }, (_, row) => {
    const [at, sale] = [Math.floor(row / 20), row % 20];
    const actual = 100 + 10 * at + sale - 9.5;
    return [day(at), actual, actual + 2 + sign(sale)];
  });
  return lines("date,actual,predicted", rows);
}

/** A rise of 1 a day, forecast from 30 cutoffs. The forecast h days ahead is out by h / 2, and the naive forecast by h. */
export function risingForecasts(horizons: number): string {
  const rows = Array.from({ length: 30 * horizons }, (_, row) => {
    const [cutoff, ahead] = [Math.floor(row / horizons), 1 + (row % horizons)];
    const actual = 100 + cutoff + ahead;
    return [day(cutoff + ahead), day(cutoff), actual, actual + (sign(cutoff) * ahead) / 2];
  });
  return lines("ds,cutoff,y,yhat", rows);
}

/** A slow wave, predicted roughly and 3 days late: natural for forecasts made that far ahead, of which the table says nothing. */
export function lateWave(): string {
  const wave = (at: number, noise: number) => (100 + 20 * Math.sin(at / 5) + noise * Math.sin(at * at)).toFixed(2);
  return lines(
    "date,actual,predicted",
    Array.from({ length: 200 }, (_, at) => [day(at), wave(at, 1), wave(at - 3, 8)]),
  );
}
