import type { DecimalMark } from "../../core/choices/choices";
import { positionsWhere } from "../../core/data/positions";
import { ignoreRefusal } from "../../core/report/outcome";
import { dateStyleOf } from "../../readers/cells/dates";
import type { Profile } from "../../readers/cells/profile";
import { doubtfulColumns } from "../../roles/doubtful-columns";
import { splitKindOf } from "../../roles/guess/split";
import type { Plan } from "../../roles/plan";
import type { ColumnStore } from "./column-store";
import { loadLayout, type Layout } from "./layout";
import { clashingRows, repeatedCaseRows } from "./slices";
import { asLabels, type LoadedColumn, type Wanted } from "./wanted";

// Roles are guessed from a preview, which the rest of a large table can contradict. The rows that do are added to
// the preview, so that the same guess then sees what it would have seen in a small table.

const EXTRA_ROWS_OF_VALUES = 100;
const EXTRA_ROWS_OF_LABEL = 4;
const MAX_NEW_LABELS = 20;
const DATES_TRIED = 20;
/** Enough for each way of mending the preview, and for a series of three columns. */
const MAX_ROUNDS = 6;

/** `columns` is replaced when the preview is mended. */
interface Previewed {
  store: ColumnStore;
  columns: Profile[];
  decimal?: DecimalMark;
}

/** Not known before a first read. */
function isPreviewedWhole({ store: { contents, extraRows }, columns }: Previewed): boolean {
  return contents.rows > 0 && contents.rows <= columns[0].cells.length - extraRows.length;
}

const wantedToConfirm = (columns: Profile[]): Wanted[] =>
  doubtfulColumns(columns).map(({ column, mayHold }) =>
    mayHold === "labels" ? asLabels(column) : { profile: column, format: column.numberFormat },
  );

/** At most `count` of the rows, from the first to the last. */
function spreadOver(rows: Uint32Array, count: number): number[] {
  const kept = Math.min(count, rows.length);
  return Array.from({ length: kept }, (_, at) => rows[Math.floor((at * rows.length) / kept)]);
}

function unpreviewedRows({ profile, values, levels }: LoadedColumn): number[] {
  if (!levels) {
    // Text is −∞, and so counts as a value here.
    const filled = positionsWhere(values.length, (row) => values[row] < Infinity);
    return spreadOver(filled, EXTRA_ROWS_OF_VALUES);
  }
  const seen = new Set(profile.cells.map((cell) => cell.normalize()));
  const unseen = [...levels.keys()].filter((code) => !seen.has(levels[code]));
  const isSplit = (code: number) => +!!splitKindOf(levels[code], profile.name);
  const shown =
    unseen.length > MAX_NEW_LABELS
      ? unseen.slice(0, 10 * MAX_NEW_LABELS).sort((a, b) => isSplit(b) - isSplit(a))
      : unseen;
  return shown.slice(0, MAX_NEW_LABELS).flatMap((code) =>
    spreadOver(
      positionsWhere(values.length, (row) => values[row] === code),
      EXTRA_ROWS_OF_LABEL,
    ),
  );
}

/** Reads the doubtful columns whole, and adds the rows with values that the preview lacks. Tells whether there were any. */
async function previewUnseenValues(table: Previewed): Promise<boolean> {
  const { store, columns } = table;
  if (isPreviewedWhole(table)) return false;
  const loaded = await store.atRows(wantedToConfirm(columns), undefined);
  const rows = [...new Set(loaded.flatMap(unpreviewedRows))].sort((a, b) => a - b);
  if (rows.length > 0) store.extraRows.push(...(await store.table.cells(rows)));
  return rows.length > 0;
}

/** Dates that the preview's pattern cannot read, such as the first with a day over 12. */
async function unreadDates({ table }: ColumnStore, { profile, format, values }: LoadedColumn): Promise<string[][]> {
  if (format.kind !== "date" || !values.includes(NaN)) return [];
  const unread = positionsWhere(values.length, (row) => Number.isNaN(values[row]));
  const rows = await table.cells(spreadOver(unread, DATES_TRIED));
  const cellOf = (cells: string[]) => cells[profile.index]?.trim() ?? "";
  const withThem = dateStyleOf([...profile.cells, ...rows.map(cellOf).filter((cell) => dateStyleOf([cell]))]);
  return withThem && withThem.pattern !== format.pattern ? rows.filter((cells) => dateStyleOf([cellOf(cells)])) : [];
}

/** Mends the preview where the columns with a role contradict it. Tells whether they did. */
async function previewLayout(table: Previewed, { order, series, modelColumn: model, pairs }: Layout): Promise<boolean> {
  const { store } = table;
  if (isPreviewedWhole(table)) return false;
  const dates = (await Promise.all((order?.parts ?? []).map((part) => unreadDates(store, part)))).flat();
  store.extraRows.push(...dates);
  if (dates.length > 0) return true;

  const sliced = order ? `series ${series?.name}` : "variants";
  let rows = order && !store.slicedFor.has(sliced) ? clashingRows(order, series, pairs[0].actual) : [];
  if (rows.length === 0 && store.slicedFor.size === 0 && model?.parts.length === 1)
    rows = repeatedCaseRows(pairs[0].actual, model.levels?.length ?? 1);
  if (rows.length > 0) store.slicedFor.add(sliced);
  if (rows.length > 0) store.preview = await store.table.cells(rows);
  return rows.length > 0;
}

/** For a table whose columns are put to use before it has a layout. */
export async function confirmColumns(table: Previewed): Promise<void> {
  if (await previewUnseenValues(table)) table.columns = table.store.profile(table.decimal);
}

/** The layout, or the refusal, that holds for the whole table. */
export async function confirmedLayout(
  table: Previewed,
  planFor: (columns: Profile[]) => Plan,
  onProgress: (fraction: number) => void,
): Promise<Layout> {
  const { store } = table;
  for (let round = 1; ; round++) {
    store.alongside = wantedToConfirm(table.columns);
    const loading = Promise.resolve(table.columns).then((columns) => loadLayout(store, planFor(columns), onProgress));
    const layout = await loading.catch(ignoreRefusal);
    const isMended =
      round <= MAX_ROUNDS && ((await previewUnseenValues(table)) || (!!layout && (await previewLayout(table, layout))));
    if (!isMended) return loading;
    table.columns = store.profile(table.decimal);
  }
}
