import { subset, type Observations } from "../data/observations";
import { coded, groupPositions } from "../data/positions";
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

/** Without the columns that no metric reads, which need not be copied. */
function partAt(
  { actual, predicted, weight, order, series, previous, bands }: Observations,
  positions: Uint32Array,
): Observations {
  return subset({ actual, predicted, weight, order, series, previous, bands }, positions);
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

    const parts = groupPositions(horizon.length, count + 1, (i) => partOf[codes[i]]).slice(0, count);
    return parts.map((positions, at) => ({
      horizon: horizonAt(at * pooled),
      upTo: pooled > 1 ? horizonAt((at + 1) * pooled - 1) : undefined,
      ...measurePart(partAt(data, positions), options),
      naive: naiveMetrics(data, positions, options),
    }));
  },
);

function naiveMetrics(data: Observations, positions: Uint32Array, { steps }: SummaryOptions): Metrics | undefined {
  const { rows, ...values } = pooled(data.naive ? seriesErrors(data, data.naive, { positions }) : [], steps?.scales);
  const defined = Object.entries(values).filter(([, value]) => Number.isFinite(value));
  return rows > 0 ? Object.fromEntries(defined.map(([id, value]) => [id, { value }])) : undefined;
}

/** By the folds' codes. */
export const measureFolds = definePass({ cost: 30, isPossible: ({ data }) => !!data.fold }, ({ data, options }) => {
  const { fold } = data;
  if (!fold) return [];
  return groupPositions(fold.length, boundsOf(fold).max + 1, (i) => fold[i])
    .flatMap((positions, code) => (positions.length > 0 ? { code, positions } : []))
    .slice(0, MAX_FOLDS)
    .map(({ code, positions }) => ({ code, ...measurePart(partAt(data, positions), options) }));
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
