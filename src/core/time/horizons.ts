import { allocate } from "../data/memory";
import { coded } from "../data/positions";
import { finiteBounds } from "../plots/range";
import type { Calendar } from "./calendar";
import { countsFromZero, MAX_NOWCAST_STEPS } from "./cutoffs";
import { DURATIONS, STEP_TOLERANCE } from "./durations";
import type { History } from "./history";

/** How far ahead a forecast is said to be: in steps, or in milliseconds. */
export type Lead = { steps: number } | { duration: number };

/** Each row's horizon in steps, and the numbering of the history's points that those steps are in. */
export interface Horizons {
  ofRow: Float64Array;
  /** Absent when each of a series' times is a step, whatever the gaps. */
  stepOf?: Float64Array;
  /** Whether the table has no value from the moment at which the forecasts were made. */
  lacksOrigins?: boolean;
}

const numberingOf = ({ isRegular, stepOf }: Calendar) => (isRegular ? stepOf : undefined);

export function constantHorizons({ pointOf }: History, calendar: Calendar, lead: Lead): Horizons {
  const steps = "steps" in lead ? lead.steps : Math.max(1, Math.round(lead.duration / calendar.step));
  return { ofRow: allocate(pointOf.length).fill(steps), stepOf: numberingOf(calendar) };
}

/** A column may count days or hours where a step is a week or six hours, and may count from 0 or just below. */
export function statedHorizons(stated: Float64Array, isDuration: boolean, calendar: Calendar): Horizons {
  const lengths = calendar.isDate ? [DURATIONS.day, DURATIONS.hour, DURATIONS.minute] : [];
  const isStepIn = (count: number) =>
    Number.isInteger(count) && count > 1 && stated.every((lead) => !Number.isFinite(lead) || lead % count === 0);
  const perStep = isDuration ? calendar.step : (lengths.map((length) => calendar.step / length).find(isStepIn) ?? 1);
  const first = Math.round(finiteBounds(stated).min / perStep);
  const isLead = isDuration || perStep > 1;
  const shift = first <= 0 && first >= -MAX_NOWCAST_STEPS && (!isLead || countsFromZero(calendar)) ? 1 - first : 0;
  const ofRow = allocate(stated.length);
  for (let i = 0; i < ofRow.length; i++) ofRow[i] = Math.round(stated[i] / perStep) + shift;
  return { ofRow, stepOf: numberingOf(calendar) };
}

/**
 * Steps can be counted by the calendar, which is right when the table lacks some times; or by the table's own times,
 * which is right when markets close. Forecasts have few different horizons, so the count that gives fewer is taken.
 */
export function horizonsAfter(cutoffs: Float64Array, history: History, calendar: Calendar): Horizons {
  const byCalendar = countSteps(cutoffs, history, calendar, calendar.stepOf);
  const hasGaps = history.series.some(({ from, to }) => calendar.stepOf[to - 1] > to - from - 1);
  if (!hasGaps) return byCalendar;
  const byTimes = countSteps(cutoffs, history, calendar);
  const [calendarCount, timesCount] = [byCalendar, byTimes].map(({ ofRow }) => coded(ofRow).firstRows.length);
  return timesCount < calendarCount ? byTimes : byCalendar;
}

function countSteps(cutoffs: Float64Array, history: History, calendar: Calendar, stepOf?: Float64Array): Horizons {
  const { times, pointOf } = history;
  const ofRow = allocate(cutoffs.length);
  // prettier-ignore
  let i = 0, longest = 0, isAnyOnStep = false;
  history.series.forEach(({ from, to }, at) => {
    const step = calendar.steps[at];
    // The first point after the cutoff, which moves little from row to row.
    let first = from;
    for (; i < ofRow.length && pointOf[i] < to; i++) {
      const [point, cutoff] = [pointOf[i], cutoffs[i]];
      if (!(cutoff < times[point])) {
        // A row at or before its cutoff was fitted, not forecast.
        ofRow[i] = Number.isFinite(cutoff) ? 0 : NaN;
        continue;
      }
      while (first > from && times[first - 1] > cutoff) first--;
      while (times[first] <= cutoff) first++;
      const lead = (times[first] - cutoff) / step;
      const toFirst = stepOf && lead > calendar.widestStep ? Math.ceil(lead - STEP_TOLERANCE) : 1;
      ofRow[i] = toFirst + (stepOf ? stepOf[point] - stepOf[first] : point - first);
      isAnyOnStep ||= lead >= 1 - STEP_TOLERANCE;
      if (ofRow[i] > longest) longest = ofRow[i];
    }
  });
  // One forecast a week, made the day before, is of a daily series whose other days are not in the table.
  return { ofRow, stepOf, lacksOrigins: longest === 1 && !isAnyOnStep };
}
