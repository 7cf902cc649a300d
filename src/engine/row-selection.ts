import { describeFilter } from "../core/conditions";
import { amongRows, gather, groupPositions, positionsWhere, type Observations } from "../core/observations";
import { InputError } from "../core/outcome";
import { meets } from "../core/segments/feature";
import { counted, listed, quoted } from "../core/words";
import { SPLIT_KINDS, splitKindOf } from "../readers/roles/grouping";
import type { LoadedColumn } from "./column-store";
import type { Layout, ScoredPair } from "./layout";
import { RowOrder, type Rows } from "./row-order";
import type { UsableRows } from "./usable-rows";

/** One model and its rows. With a split column, `data` is the headline split. */
export interface ModelRows extends ScoredPair {
  name: string;
  data: Observations;
  /** Every split that has rows, the headline first. */
  splits?: { name: string; data: Observations }[];
}

/** Deals rows out by their label. Those without one go to a last group of their own. */
function groupRows(
  rows: Rows,
  rowCount: number,
  codes: Float64Array,
  groupOfCode: number[],
  groups: number,
): Uint32Array[] {
  const grouped = groupPositions(
    rows?.length ?? rowCount,
    groups + 1,
    (at) => groupOfCode[codes[rows ? rows[at] : at]] ?? groups,
  );
  return rows ? grouped.map((positions) => positions.map((at) => rows[at])) : grouped;
}

/** The splits that have rows, in order of their claim to be the headline. */
export function splitRows(
  rows: Rows,
  rowCount: number,
  { values, levels = [], name }: LoadedColumn,
): { name: string; rows: Uint32Array }[] {
  const kinds = levels.map((level) => splitKindOf(level, name));
  if (!kinds.some(Boolean)) {
    throw new InputError(
      `${quoted(name)} holds ${listed(levels.map(quoted))}. A split column needs labels such as train, validation and test.`,
    );
  }
  const names = [...SPLIT_KINDS, "other"];
  const groups = kinds.map((kind) => (kind ? SPLIT_KINDS.indexOf(kind) : SPLIT_KINDS.length));
  return groupRows(rows, rowCount, values, groups, SPLIT_KINDS.length)
    .map((group, at) => ({ name: names[at], rows: group }))
    .filter((split) => split.rows.length > 0);
}

/** Models often have the same rows, and then share one copy of the actual values, times and weights. */
function sharingGather(): (values: Float64Array, rows: Rows) => Float64Array {
  const copies = new Map<Rows, Map<Float64Array, Float64Array>>();
  return (values, rows) => {
    if (!rows) return values;
    const known = copies.get(rows) ?? new Map<Float64Array, Float64Array>();
    const copy = known.get(values) ?? gather(values, rows);
    copies.set(rows, known.set(values, copy));
    return copy;
  };
}

/** `label` is the model column's, in a long table. */
export function modelName({ pairs }: Layout, { predicted }: ScoredPair, label?: string): string {
  if (label === undefined) return predicted.name;
  return pairs.length > 1 ? `${label}: ${predicted.name}` : label;
}

/** Each model is scored on its own complete rows. A model that has none is left out. */
export function selectModels(
  layout: Layout,
  usable: UsableRows,
  leaveOut: number[] = [],
): { models: ModelRows[]; notes: string[] } {
  const { pairs, model, split, weight } = layout;
  const rowCount = usable.counts.read;
  const rowOrder = new RowOrder(layout, rowCount);
  const copy = sharingGather();
  const tests = layout.filter.map(({ condition, column }) => meets(condition, column));
  const isLeftOut = amongRows(leaveOut);
  if (leaveOut.length > 0) tests.push((row) => !isLeftOut(row));
  const passes = (row: number) => tests.every((test) => test(row));

  const models = pairs.flatMap((pair, at) => {
    const observe = (unordered: Rows): Observations => {
      const rows = rowOrder.arrange(unordered);
      const bands = pair.bands.map(({ lower, upper, level }) => ({
        lower: copy(lower.values, rows),
        upper: copy(upper.values, rows),
        level,
      }));
      return {
        actual: copy(pair.actual.values, rows),
        predicted: copy(pair.predicted.values, rows),
        rows,
        weight: weight && copy(weight.values, rows),
        order: rowOrder.order && copy(rowOrder.order, rows),
        series: rowOrder.series && copy(rowOrder.series, rows),
        bands: bands.length > 0 ? bands : undefined,
      };
    };
    const complete =
      tests.length === 0 ? usable.byPair[at] : (usable.byPair[at]?.filter(passes) ?? positionsWhere(rowCount, passes));
    const groups = model?.levels
      ? groupRows(complete, rowCount, model.values, [...model.levels.keys()], model.levels.length).map(
          (rows, level) => {
            const label = model.levels?.[level] ?? `(no ${model.name})`;
            return { name: modelName(layout, pair, label), rows };
          },
        )
      : [{ name: modelName(layout, pair), rows: complete }];

    return groups
      .filter(({ rows }) => rows?.length !== 0)
      .map(({ name, rows }): ModelRows => {
        const splits =
          split && splitRows(rows, rowCount, split).map((part) => ({ name: part.name, data: observe(part.rows) }));
        return { ...pair, name, data: splits?.[0].data ?? observe(rows), splits };
      });
  });
  return { models, notes: [...rowOrder.notes, ...selectionNotes(layout, models)] };
}

function selectionNotes({ split, filter }: Layout, models: ModelRows[]): string[] {
  const notes =
    filter.length > 0
      ? [`Only the rows where ${describeFilter(filter.map(({ condition }) => condition))} are scored.`]
      : [];
  const headlines = [...new Set(models.flatMap(({ splits }) => (splits && splits.length > 1 ? splits[0].name : [])))];
  if (!split || headlines.length === 0) return notes;
  const rows =
    models.length === 1 ? counted(models[0].data.actual.length, `${headlines[0]} row`) : `${listed(headlines)} rows`;
  return [...notes, `The headline metrics, findings and plots are for the ${rows}, by ${quoted(split.name)}.`];
}
