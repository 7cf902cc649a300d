import type { Observations } from "../data/observations";
import { Calendar } from "./calendar";
import type { TimeUnit } from "./durations";
import type { History } from "./history";
import { constantHorizons, horizonsAfter, statedHorizons, type Horizons, type Lead } from "./horizons";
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
export function stepColumns(history: History, settings: StepSettings): { columns: StepColumns; steps: Steps } {
  const { flaw, rows } = history;
  const season = settings.season ?? 1;
  // Plain rows in the file's order are their own steps.
  if (!rows.order)
    return { columns: rows.series ? { previous: history.previousValues() } : {}, steps: { flaw, season } };
  if (flaw) return { columns: {}, steps: { flaw, season } };

  const calendar = new Calendar(history, settings.isDate);
  const previous = history.previousValues();
  const known = horizonsOf(history, calendar, settings);
  const naiveSeason = settings.season === undefined ? seasonIn(history, calendar) : season > 1 ? season : undefined;
  const seasonal = (length: number) =>
    naiveForecasts(history, known ?? constantHorizons(history, calendar, { steps: 1 }), length);
  return {
    columns: {
      previous,
      horizon: known?.ofRow,
      naive: known ? naiveForecasts(history, known, 1) : previous,
      seasonalNaive: naiveSeason === undefined ? undefined : seasonal(naiveSeason),
    },
    steps: { season, naiveSeason, unit: calendar.isRegular || calendar.skipsWeekends ? calendar.unit : undefined },
  };
}

function horizonsOf(history: History, calendar: Calendar, settings: StepSettings): Horizons | undefined {
  const { lead, prefers, isHorizonADuration } = settings;
  const { cutoff, horizon } = history.rows;
  if (lead && prefers === "lead") return constantHorizons(history, calendar, lead);
  if (cutoff && !(horizon && prefers === "horizon")) return horizonsAfter(cutoff, history, calendar);
  if (horizon) return statedHorizons(horizon, isHorizonADuration, calendar);
  const isMeasurable = lead && ("steps" in lead || (calendar.isDate && calendar.step > 0));
  return isMeasurable ? constantHorizons(history, calendar, lead) : undefined;
}
