import type { Stretch } from "../data/positions";
import { boundsOf, largestSize } from "../metrics/extent";
import type { History } from "./history";
import { pointBefore, type Lag } from "./lag";

/** The usual size of a series' change over one season, by series code. It is 0 for a series that does not move. */
export interface StepScales {
  absolute: Float64Array;
  rootMeanSquare: Float64Array;
  /** The rows that the changes are of. */
  source: "training rows" | "scored rows" | "training rows, or a new series' scored rows";
}

/** A range this small beside the series' level, or beside the table's largest value, is only rounding. */
const ROUNDING = { ofLevel: 1e-6, atMost: 1e-3, ofTable: 1e-12 };

/** `scored` and `training` are places among the history's rows. No `scored` stands for all. */
export function stepScales(history: History, season: Lag, scored?: Uint32Array, training?: Uint32Array): StepScales {
  const { values, pointOf, series } = history;
  const { length, stepOf } = season;
  const marked = (places?: Uint32Array) => {
    const isMarked = new Uint8Array(values.length).fill(+!places);
    places?.forEach((place) => (isMarked[pointOf[place]] = 1));
    return isMarked;
  };
  const [isScored, isTraining] = [marked(scored), training && marked(training)];
  const largest = largestSize(boundsOf(history.rows.actual));

  /** Over the changes that end at a marked point, and with `isWithin` also start at one. */
  function scaleOver({ from, to }: Stretch, isMarked: Uint8Array, isWithin: boolean) {
    // prettier-ignore
    let count = 0, absolute = 0, squares = 0, widest = 0;
    for (let point = from + 1; point < to; point++) {
      const before = isMarked[point] ? pointBefore(point, from, length, stepOf) : -1;
      if (before < 0 || (isWithin && !isMarked[before])) continue;
      const change = Math.abs(values[point] - values[before]);
      count++;
      absolute += change;
      squares += change * change;
      if (change > widest) widest = change;
    }
    if (count === 0) return undefined;
    const noise = Math.max(
      ROUNDING.ofTable * largest,
      Math.min(ROUNDING.ofLevel * Math.abs(values[from]), ROUNDING.atMost),
    );
    return widest <= noise ? [0, 0] : [absolute / count, Math.sqrt(squares / count)];
  }

  const codes = (series.at(-1)?.code ?? 0) + 1;
  const [absolute, rootMeanSquare] = [new Float64Array(codes), new Float64Array(codes)];
  const used = { training: false, scored: false };
  for (const one of series) {
    const trained = isTraining && scaleOver(one, isTraining, true);
    // A filter may leave no two neighbouring times, as one on the horizon does.
    const scale = trained ?? scaleOver(one, isScored, true) ?? scaleOver(one, isScored, false);
    if (!scale) continue;
    used[trained ? "training" : "scored"] = true;
    [absolute[one.code], rootMeanSquare[one.code]] = scale;
  }
  const source = !used.training
    ? "scored rows"
    : used.scored
      ? "training rows, or a new series' scored rows"
      : "training rows";
  return { absolute, rootMeanSquare, source };
}
