import type { Observations } from "../data/observations";
import { Calendar } from "./calendar";
import type { TimeUnit } from "./durations";
import type { History } from "./history";
import { cutoffsOfFolds, lastKnownTimes } from "./cutoffs";
import { constantHorizons, horizonsAfter, statedHorizons, type Horizons, type Lead } from "./horizons";
import type { Lag } from "./lag";
import { naiveForecasts, seasonIn } from "./naive-forecasts";
import type { StepScales } from "./scales";

/** What is known of the steps of one model's series, besides the columns of its `Observations`. */
export interface Steps {
  /** Why the rows form no series, if they do not. */
  flaw?: string;
  scales?: StepScales;
  /** That of the scales. */
  season: number;
  /** That of the seasonal naive forecast, which unlike the other may be guessed. */
  naiveSeason?: number;
  /** What one step is, where it has a name. */
  unit?: TimeUnit;
}

export interface StepSettings {
  isDate: boolean;
  isHorizonADuration: boolean;
  /** Whether the lead overrules the cutoff and horizon columns, or the horizon column the cutoffs. */
  prefers?: "lead" | "horizon";
  lead?: Lead;
  season?: number;
}

export type StepColumns = Pick<Observations, "previous" | "horizon" | "naive" | "seasonalNaive">;

/** The columns that follow from a history, with a value for each of its rows. */
export function stepColumns(
  history: History,
  settings: StepSettings,
): { columns: StepColumns; steps: Steps; season: Lag } {
  const { flaw, rows } = history;
  const season = settings.season ?? 1;
  const plain = { columns: {}, steps: { flaw, season }, season: { length: season } };
  // Plain rows in the file's order are their own steps.
  if (!rows.order) return { ...plain, columns: rows.series ? { previous: history.previousValues() } : {} };
  if (flaw) return plain;

  const calendar = new Calendar(history, settings.isDate);
  const previous = history.previousValues();
  const known = horizonsOf(history, calendar, settings);
  const naiveSeason = settings.season === undefined ? seasonIn(history, calendar) : season > 1 ? season : undefined;
  const seasonal = (length: number) =>
    naiveForecasts(history, known ?? constantHorizons(history, calendar, { steps: 1 }), calendar.lagOf(length));
  const isNamed = calendar.hasOneStep && (calendar.isRegular || calendar.skipsWeekends);
  return {
    columns: {
      previous,
      horizon: known?.ofRow,
      naive: known ? naiveForecasts(history, known) : previous,
      seasonalNaive: naiveSeason === undefined ? undefined : seasonal(naiveSeason),
    },
    steps: { season, naiveSeason, unit: isNamed ? calendar.unit : undefined },
    season: calendar.lagOf(season),
  };
}

function horizonsOf(history: History, calendar: Calendar, settings: StepSettings): Horizons | undefined {
  const { lead, prefers, isHorizonADuration } = settings;
  const { cutoff, horizon } = history.rows;
  if (lead && prefers === "lead") return constantHorizons(history, calendar, lead);
  if (cutoff && !(horizon && prefers === "horizon"))
    return horizonsAfter(lastKnownTimes(cutoff, history, calendar), history, calendar);
  if (horizon) return statedHorizons(horizon, isHorizonADuration, calendar);
  const isMeasurable = lead && ("steps" in lead || (calendar.isDate && calendar.step > 0));
  if (isMeasurable) return constantHorizons(history, calendar, lead);
  const ofFolds = cutoffsOfFolds(history, calendar);
  return ofFolds && horizonsAfter(ofFolds, history, calendar);
}
