import type { Observations } from "../data/observations";
import { remembering } from "../data/remembering";
import { sampleWhere } from "../data/sample";
import type { PassInput } from "../metrics/pass";
import { pooled, seriesErrors } from "../metrics/series-errors";
import { Summary } from "../metrics/summary";
import type { NaiveReport, NaiveScore } from "../report/report";
import { tabulate } from "../statistics/vectors";
import type { Steps } from "../time/steps";

const MAX_HORIZON_TRIED = 200;
const MIN_ROWS = 3;

/** The model against one naive forecast, on the rows that have it. */
function scoreOf({ data, options }: PassInput, naive: Float64Array, season: number): NaiveScore | undefined {
  const { series } = data;
  const scales = options.steps?.scales;
  const [own, theirs] = [data.predicted, naive].map((values) => seriesErrors(data, values, naive));
  const [model, { rows, rmse, rmsse }] = [pooled(own, scales), pooled(theirs, scales)];
  const hasSeveral = series && series[0] !== series[series.length - 1] && Number.isFinite(model.rmsse);
  const ratio = hasSeveral ? model.rmsse / rmsse : model.rmse / rmse;
  if (rows < MIN_ROWS || !Number.isFinite(ratio)) return undefined;
  const won = own.filter(({ squares }, at) => squares < theirs[at].squares).length;
  return { season, rows, rmse, ratio, series: hasSeveral ? { won, of: own.length } : undefined };
}

/** Each naive forecast that the rows have, with its season. */
export function naiveColumns({ naive, seasonalNaive }: Observations, steps?: Steps) {
  const season = steps?.naiveSeason;
  return [
    ...(naive ? [{ season: 1, values: naive }] : []),
    ...(seasonalNaive && season ? [{ season, values: seasonalNaive }] : []),
  ];
}

/** For `Summary.once`. */
export function againstNaive(summary: Summary): NaiveReport | undefined {
  const { data, options } = summary;
  const forecasts = naiveColumns(data, options.steps)
    .flatMap(({ values, season }) => scoreOf(summary, values, season) ?? [])
    // A whole season ahead, the two are the same.
    .filter(({ rmse }, at, all) => at === 0 || rmse !== all[0].rmse);
  if (forecasts.length === 0) return undefined;
  const isHorizonKnown = data.horizon !== undefined;
  const loses = !isHorizonKnown && forecasts.some(({ ratio }) => ratio > 1);
  return { isHorizonKnown, forecasts, winsFrom: loses ? leastWinningHorizon(summary) : undefined };
}

/** The least horizon at which the model would beat both naive forecasts, on the sample. */
function leastWinningHorizon({ sample, options }: Summary): number | null {
  const { order, series } = sample.data;
  const { data, stretch } = sampleWhere(
    sample,
    (i) => order?.[i] !== order?.[i - 1] || series?.[i] !== series?.[i - 1],
  );
  const [{ actual, predicted, weight }, season] = [data, options.steps?.naiveSeason];
  const scales = options.steps?.scales?.rootMeanSquare;
  const perUnit = tabulate(actual.length, (i) => {
    const scale = data.series ? (scales?.[data.series[i]] ?? 0) : 1;
    return scale && (weight?.[i] ?? 1) / scale ** 2;
  });
  /** Undefined when too few rows are that far apart. */
  const winsAt = remembering((lag: number) => {
    // prettier-ignore
    let pairs = 0, lead = 0;
    for (let i = lag; i < actual.length; i++) {
      if (stretch && stretch[i] !== stretch[i - lag]) continue;
      pairs++;
      lead += perUnit[i] * ((actual[i] - actual[i - lag]) ** 2 - (actual[i] - predicted[i]) ** 2);
    }
    return 4 * pairs < actual.length ? undefined : lead > 0;
  });
  for (let horizon = 2; horizon <= MAX_HORIZON_TRIED && winsAt(horizon) !== undefined; horizon++) {
    if (winsAt(horizon) && (!season || winsAt(season * Math.ceil(horizon / season)))) return horizon;
  }
  return null;
}

/** Whether the model is that naive forecast itself, but for rounding. */
export const isTheModel = ({ ratio }: NaiveScore) => Math.abs(ratio - 1) < 1e-4;
