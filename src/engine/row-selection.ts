import { gather, type Observations } from "../core/observations";
import { InputError } from "../core/outcome";
import { counted, listed, quoted } from "../core/words";
import { SPLIT_KINDS, splitKindOf } from "../readers/roles/grouping";
import type { Layout, LoadedColumn } from "./layout";
import type { UsableRows } from "./usable-rows";

/** One model and its rows. With a split column, `data` is the headline split. */
export interface ModelRows {
  name: string;
  actual: LoadedColumn;
  predicted: LoadedColumn;
  data: Observations;
  /** Every split that has rows, the headline first. */
  splits?: { name: string; data: Observations }[];
}

/** Rows of the table, where undefined stands for all of them. */
type Rows = Uint32Array | undefined;

/** Deals rows out by their code. Those without one go to a last group of their own. */
function groupRows(rows: Rows, codes: Float64Array, groupOfCode: number[], groups: number): Uint32Array[] {
  const count = rows?.length ?? codes.length;
  const groupAt = (at: number) => groupOfCode[codes[rows ? rows[at] : at]] ?? groups;
  const sizes = new Uint32Array(groups + 1);
  for (let at = 0; at < count; at++) sizes[groupAt(at)]++;
  const grouped = Array.from(sizes, (size) => new Uint32Array(size));
  for (let at = count - 1; at >= 0; at--) {
    const group = groupAt(at);
    grouped[group][--sizes[group]] = rows ? rows[at] : at;
  }
  return grouped;
}

function splitRows(rows: Rows, { values, levels, profile }: LoadedColumn): { name: string; rows: Uint32Array }[] {
  const kinds = levels.map((level) => splitKindOf(level, profile.name));
  if (!kinds.some(Boolean)) {
    const found = listed(levels.map(quoted));
    throw new InputError(
      `${quoted(profile.name)} holds ${found}. A split column needs labels such as train, validation and test.`,
    );
  }
  const names = [...SPLIT_KINDS, "other"];
  const groups = kinds.map((kind) => (kind ? SPLIT_KINDS.indexOf(kind) : SPLIT_KINDS.length));
  return groupRows(rows, values, groups, SPLIT_KINDS.length)
    .map((group, at) => ({ name: names[at], rows: group }))
    .filter((split) => split.rows.length > 0);
}

/** Each model is scored on its own complete rows. A model that has none is left out. */
export function selectModels({ pairs, model, split }: Layout, usable: UsableRows): ModelRows[] {
  return pairs.flatMap(({ actual, predicted }, at) => {
    const observe = (rows: Rows): Observations =>
      rows
        ? { actual: gather(actual.values, rows), predicted: gather(predicted.values, rows), rows }
        : { actual: actual.values, predicted: predicted.values };
    const complete = usable.byPair[at];
    const column = predicted.profile.name;
    const groups = model
      ? groupRows(complete, model.values, [...model.levels.keys()], model.levels.length).map((rows, level) => {
          const label = model.levels[level] ?? `(no ${model.profile.name})`;
          return { name: pairs.length > 1 ? `${label}: ${column}` : label, rows };
        })
      : [{ name: column, rows: complete }];

    return groups
      .filter(({ rows }) => rows?.length !== 0)
      .map(({ name, rows }) => {
        const splits = split && splitRows(rows, split).map((part) => ({ name: part.name, data: observe(part.rows) }));
        return { name, actual, predicted, data: splits?.[0].data ?? observe(rows), splits };
      });
  });
}

export function splitNotes({ split }: Layout, models: ModelRows[]): string[] {
  const headlines = new Set(models.flatMap(({ splits }) => (splits && splits.length > 1 ? splits[0].name : [])));
  if (!split || headlines.size === 0) return [];
  const rows =
    models.length === 1
      ? counted(models[0].data.actual.length, `${[...headlines][0]} row`)
      : `${listed([...headlines])} rows`;
  return [`The headline metrics, plots and outliers are for the ${rows}, by ${quoted(split.profile.name)}.`];
}
