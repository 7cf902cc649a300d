import type { Observations } from "../data/observations";
import { stretchesOf } from "../data/positions";
import { remembering } from "../data/remembering";
import { sampleWhere } from "../data/sample";
import type { PassInput } from "../metrics/pass";
import { Summary } from "../metrics/summary";
import type { NaiveReport, NaiveScore } from "../report/report";
import { tabulate } from "../statistics/vectors";
import type { Steps } from "../time/steps";

const MAX_HORIZON_TRIED = 200;
const MIN_ROWS = 3;

/** The model against one naive forecast, on the rows that have it. */
function scoreOf({ data, options }: PassInput, naive: Float64Array, season: number): NaiveScore | undefined {
  const { actual, predicted, weight, series } = data;
  const stretches = stretchesOf(series, actual.length);
  const all = { rows: 0, weight: 0, squares: 0, model: 0, naive: 0, won: 0, of: 0 };
  for (const { from, to } of stretches) {
    // prettier-ignore
    let total = 0, ofModel = 0, ofNaive = 0;
    for (let i = from; i < to; i++) {
      if (Number.isNaN(naive[i])) continue;
      const w = weight ? weight[i] : 1;
      all.rows++;
      total += w;
      ofModel += w * (actual[i] - predicted[i]) ** 2;
      ofNaive += w * (actual[i] - naive[i]) ** 2;
    }
    all.weight += total;
    all.squares += ofNaive;
    const scale = stretches.length > 1 ? options.steps?.scales?.rootMeanSquare[series?.[from] ?? 0] : 1;
    if (!scale || total === 0) continue;
    all.model += Math.sqrt(ofModel / total) / scale;
    all.naive += Math.sqrt(ofNaive / total) / scale;
    all.won += +(ofModel < ofNaive);
    all.of++;
  }
  const ratio = all.model / all.naive;
  if (all.rows < MIN_ROWS || !Number.isFinite(ratio)) return undefined;
  const rmse = Math.sqrt(all.squares / all.weight);
  return {
    season,
    rows: all.rows,
    rmse,
    ratio,
    series: stretches.length > 1 ? { won: all.won, of: all.of } : undefined,
  };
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
