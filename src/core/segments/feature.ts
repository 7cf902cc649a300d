import type { Condition } from "../choices/choices";
import { countBelow } from "../statistics/vectors";

/** A column's values for some rows: numbers, or indices into `levels`. A row with no value has no finite number. */
export interface ColumnValues {
  name: string;
  values: Float64Array;
  levels?: string[];
  /** For labels made of several columns: what selects each level. */
  filters?: Condition[][];
}

/** A column cut into bins: its labels, or ranges of its numbers. The last bin is for rows with no value. */
export interface Feature {
  name: string;
  bins: Uint32Array;
  binCount: number;
  isRange: boolean;
  /** Each bin's label; or, for ranges, the highest value in each but the last. */
  levels: string[];
  cuts: number[];
}

/** Enough to place the cuts, without sorting every row. */
const ROWS_FOR_CUTS = 4000;

/** The shortest number that parts the values in the same place, so that a label reads well and selects exactly. */
function roundCut(value: number, next: number, resolution: number): number {
  for (let digits = 1; digits < 17; digits++) {
    const rounded = Number(((value + Math.min(next, value + resolution)) / 2).toPrecision(digits));
    // To a filter, 0.2 is also the float32 just above it.
    if (Math.fround(rounded) === next) continue;
    if (rounded >= value - (next - value < resolution ? resolution : 0) && rounded < Math.max(next, value + resolution))
      return rounded;
  }
  return value;
}

function cutsFor(values: Float64Array, ranges: number): number[] {
  const step = Math.ceil(values.length / ROWS_FOR_CUTS);
  const sorted = new Float64Array(Math.ceil(values.length / step))
    .map((_, at) => values[at * step])
    .filter(Number.isFinite)
    .sort();
  const distinct = sorted.filter((value, at) => value !== sorted[at - 1]);
  if (distinct.length <= ranges) return [...distinct.subarray(0, -1)];
  const at = (share: number) => sorted[Math.min(sorted.length - 1, Math.floor(share * sorted.length))];
  const cuts = Array.from({ length: ranges - 1 }, (_, range) => {
    const share = (range + 1) / ranges;
    const value = at(share);
    const next = distinct[countBelow(distinct, value) + 1] as number | undefined;
    if (next === undefined) return distinct[distinct.length - 2];
    const resolution = Math.min(value - at(share - 0.1 / ranges), at(share + 0.1 / ranges) - value);
    return Number.isInteger(value) && Number.isInteger(next) && resolution < 2
      ? value
      : roundCut(value, next, resolution);
  });
  return [...new Set(cuts)].sort((a, b) => a - b);
}

/** Numbers are cut into at most `ranges` ranges of about equal rows. */
export function toFeature({ name, values, levels }: ColumnValues, ranges: number): Feature {
  const cuts = levels ? [] : cutsFor(values, ranges);
  const missing = levels ? levels.length : cuts.length + 1;
  const bins = new Uint32Array(values.length);
  for (let i = 0; i < values.length; i++)
    bins[i] = !Number.isFinite(values[i]) ? missing : levels ? values[i] : countBelow(cuts, values[i]);
  return { name, bins, binCount: missing + 1, isRange: !levels, levels: levels ?? [], cuts };
}

/** Selects the rows of the bins from `first` to `last`. */
export function conditionOn(
  { name: column, binCount, isRange, levels, cuts }: Feature,
  first: number,
  last: number,
): Condition {
  return !isRange || first === binCount - 1
    ? { column, level: levels[first] ?? "" }
    : { column, above: cuts[first - 1], atMost: cuts[last] };
}

export function featureWhere(feature: Feature, positions: Uint32Array): Feature {
  const bins = new Uint32Array(positions.length);
  for (let at = 0; at < bins.length; at++) bins[at] = feature.bins[positions[at]];
  return { ...feature, bins };
}

/** Selects the rows with one of a column's labels, or with none. */
export function filterFor({ name, levels, filters }: ColumnValues, code: number): Condition[] {
  return filters?.[code] ?? [{ column: name, level: levels?.[code] ?? "" }];
}
