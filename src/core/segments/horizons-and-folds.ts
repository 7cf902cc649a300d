import { mapColumns, slice, type Observations } from "../data/observations";
import { coded } from "../data/positions";
import { boundsOf } from "../metrics/extent";
import { definePass } from "../metrics/pass";
import { pooled, seriesErrors } from "../metrics/series-errors";
import { Summary } from "../metrics/summary";
import type { SummaryOptions } from "../metrics/summary-options";
import type { FoldReport, HorizonReport, Metrics } from "../report/report";
import { naturally } from "../report/words";
import { measurePart } from "./breakdown";
import { filterFor, type ColumnValues } from "./feature";

const MAX_HORIZONS = 400;
const MAX_FOLDS = 200;

/**
 * The rows of each part, without the columns that no metric reads. Parts interleave, so each column is dealt out in one
 * pass: to pick each part's rows in turn would read all of it every time.
 */
function partsOf(data: Observations, count: number, partOf: (position: number) => number): Observations[] {
  const { actual, predicted, weight, order, series, previous, naive, bands } = data;
  const [places, starts] = [new Uint32Array(actual.length), new Uint32Array(count + 1)];
  for (let i = 0; i < places.length; i++) starts[(places[i] = partOf(i)) + 1]++;
  for (let part = 0; part < count; part++) starts[part + 1] += starts[part];
  const next = starts.slice();
  for (let i = 0; i < places.length; i++) places[i] = next[places[i]]++;
  const sorted = mapColumns({ actual, predicted, weight, order, series, previous, naive, bands }, (values) =>
    scatter(values, places),
  );
  return Array.from({ length: count }, (_, part) => slice(sorted, { from: starts[part], to: starts[part + 1] }));
}

function scatter(values: Float64Array, places: Uint32Array): Float64Array {
  const scattered = new Float64Array(values.length);
  for (let i = 0; i < values.length; i++) scattered[places[i]] = values[i];
  return scattered;
}

/** Rows that have no horizon are left out. */
export const byHorizon = definePass(
  { cost: 60, isPossible: ({ options }) => !!options.listsHorizons },
  ({ data, options }): HorizonReport[] | undefined => {
    const { horizon } = data;
    if (!horizon || !options.listsHorizons) return undefined;
    const { codes, firstRows } = coded(horizon);
    const rising = [...firstRows.keys()]
      .filter((code) => Number.isFinite(horizon[firstRows[code]]))
      .sort((a, b) => horizon[firstRows[a]] - horizon[firstRows[b]]);
    if (rising.length === 0) return undefined;
    const pooled = Math.ceil(rising.length / MAX_HORIZONS);
    const count = Math.ceil(rising.length / pooled);
    const partOf = new Uint32Array(firstRows.length).fill(count);
    rising.forEach((code, at) => (partOf[code] = Math.floor(at / pooled)));
    const horizonAt = (at: number) => horizon[firstRows[rising[Math.min(at, rising.length - 1)]]];

    const parts = partsOf(data, count + 1, (i) => partOf[codes[i]]).slice(0, count);
    return parts.map((part, at) => ({
      horizon: horizonAt(at * pooled),
      upTo: pooled > 1 ? horizonAt((at + 1) * pooled - 1) : undefined,
      ...measurePart(part, options),
      naive: naiveMetrics(part, options),
    }));
  },
);

function naiveMetrics(data: Observations, { steps }: SummaryOptions): Metrics | undefined {
  const { rows, ...values } = pooled(data.naive ? seriesErrors(data, data.naive) : [], steps?.scales);
  const defined = Object.entries(values).filter(([, value]) => Number.isFinite(value));
  return rows > 0 ? Object.fromEntries(defined.map(([id, value]) => [id, { value }])) : undefined;
}

/** By the folds' codes. */
export const measureFolds = definePass({ cost: 30, isPossible: ({ data }) => !!data.fold }, ({ data, options }) => {
  const { fold } = data;
  if (!fold) return [];
  return partsOf(data, boundsOf(fold).max + 1, (i) => fold[i])
    .flatMap((part, code) => (part.actual.length > 0 ? { code, part } : []))
    .slice(0, MAX_FOLDS)
    .map(({ code, part }) => ({ code, ...measurePart(part, options) }));
});

/** `column` gives the folds' labels. */
export function byFold(summary: Summary, column: ColumnValues): FoldReport[] {
  return summary
    .once(measureFolds)
    .map(({ code, ...measured }) => ({
      fold: column.levels?.[code] ?? "(none)",
      filter: filterFor(column, code),
      ...measured,
    }))
    .sort((a, b) => naturally(a.fold, b.fold));
}
