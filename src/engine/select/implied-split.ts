import { coded } from "../../core/data/positions";
import { MAX_NOWCAST_STEPS } from "../../core/time/cutoffs";
import type { Layout } from "../columns/layout";

/** History or fitted values that are stacked with the forecasts are their training rows, though no column says so. */
export function splitByCutoffs({ order, cutoff, series, modelColumn }: Layout): Layout["split"] {
  if (!order || !cutoff) return undefined;
  const [times, cutoffs] = [order.values, cutoff.values];
  let [fitted, lacking] = [0, 0];
  for (let row = 0; row < times.length; row++) {
    fitted += +(times[row] <= cutoffs[row]);
    lacking += +Number.isNaN(cutoffs[row]);
  }
  const windows = () =>
    coded(cutoffs).firstRows.length * (series?.levels?.length ?? 1) * (modelColumn?.levels?.length ?? 1);
  const hasFitted = fitted > 0 && fitted > (MAX_NOWCAST_STEPS + 1) * windows();
  if (!hasFitted && lacking === 0) return undefined;

  // A later row with no cutoff is a forecast that is missing, and so stays a test row.
  const firstCutoffs = new Map<number | undefined, number>();
  cutoffs.forEach((time, row) => {
    if (time < (firstCutoffs.get(series?.values[row]) ?? Infinity)) firstCutoffs.set(series?.values[row], time);
  });
  const isTraining = (time: number, row: number) =>
    Number.isNaN(cutoffs[row])
      ? time <= (firstCutoffs.get(series?.values[row]) ?? -Infinity)
      : hasFitted && time <= cutoffs[row];
  const values = times.map((time, row) => +isTraining(time, row));
  return values.includes(0) && values.includes(1)
    ? { name: cutoff.name, parts: [], isDate: false, levels: ["test", "train"], values }
    : undefined;
}
