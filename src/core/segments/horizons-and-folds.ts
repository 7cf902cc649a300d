import { subset, type Observations } from "../data/observations";
import { coded, gather, groupPositions, positionsWhere } from "../data/positions";
import { someMetrics } from "../metrics/measure";
import type { Metric } from "../metrics/metric";
import { findMetric } from "../metrics/registry";
import { Summary } from "../metrics/summary";
import type { SummaryOptions } from "../metrics/summary-options";
import type { FoldReport, HorizonReport, Metrics } from "../report/report";
import { naturally } from "../report/words";
import { measurePart } from "./breakdown";
import { filterFor, type ColumnValues } from "./feature";

const MAX_HORIZONS = 400;
const MAX_FOLDS = 200;

/** Rows that have no horizon are left out. `ranking` is measured too. */
export function byHorizon({ data, options }: Summary, ranking: Metric): HorizonReport[] | undefined {
  const { horizon } = data;
  if (!horizon) return undefined;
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
  return parts.map((positions, at) => {
    const part = subset(forMetrics(data), positions);
    return {
      horizon: horizonAt(at * pooled),
      upTo: pooled > 1 ? horizonAt((at + 1) * pooled - 1) : undefined,
      ...measurePart(part, options, [ranking]),
      naive: data.naive && naiveMetrics({ ...part, predicted: gather(data.naive, positions) }, options),
    };
  });
}

/** Without the columns that no metric reads, which need not be copied. */
function forMetrics({ actual, predicted, weight, order, series, previous, bands }: Observations): Observations {
  return { actual, predicted, weight, order, series, previous, bands };
}

function naiveMetrics(
  { actual, predicted, weight, series }: Observations,
  { steps }: SummaryOptions,
): Metrics | undefined {
  const known = positionsWhere(actual.length, (i) => !Number.isNaN(predicted[i]));
  if (known.length === 0) return undefined;
  const summary = new Summary(subset({ actual, predicted, weight, series }, known), { steps });
  return someMetrics(summary, ["mae", "rmse", "mase", "rmsse"].map(findMetric));
}

/** `column` gives the folds' labels. */
export function byFold({ data, options }: Summary, column: ColumnValues, ranking: Metric): FoldReport[] | undefined {
  const [{ fold }, { levels = [] }] = [data, column];
  if (!fold) return undefined;
  return groupPositions(fold.length, levels.length + 1, (i) => fold[i])
    .map((positions, code) => ({ positions, code, label: levels[code] ?? "(none)" }))
    .filter(({ positions }) => positions.length > 0)
    .sort((a, b) => naturally(a.label, b.label))
    .slice(0, MAX_FOLDS)
    .map(({ positions, code, label }) => ({
      fold: label,
      filter: filterFor(column, code),
      ...measurePart(subset(forMetrics(data), positions), options, [ranking]),
    }));
}
