import type { Cells } from "../tables/frame-table";
import { indexedFrame } from "./indexed-frame";
import { isRecord, jsonText, parseJson } from "./json";
import { sizeCheckFor, type SizeCheck } from "./limits";
import { extent, type ShownTable } from "./shown-table";

/** pandas' default `display.max_rows`, where a data resource stops without saying so. */
const DATA_RESOURCE_LIMIT = 60;

/** A JSON list with one object for each row. */
export function recordTables(json: string): ShownTable[] {
  return tablesOf(parseJson(json), new Set(), sizeCheckFor(json));
}

/** Records with a schema, in which the primary key is the index. */
export function dataResourceTables(json: string): ShownTable[] {
  const resource = parseJson(json);
  if (!isRecord(resource)) return [];
  const keys = isRecord(resource.schema) ? [resource.schema.primaryKey].flat() : [];
  return tablesOf(resource.data, new Set(keys), sizeCheckFor(json)).map((table) => ({
    ...table,
    rows: extent(table.rows.shown, undefined, table.rows.shown === DATA_RESOURCE_LIMIT),
  }));
}

function tablesOf(records: unknown, indexKeys: Set<unknown>, checkSize: SizeCheck): ShownTable[] {
  if (!Array.isArray(records) || records.length === 0 || !records.every(isRecord)) return [];
  const names = [...new Set(records.flatMap((record) => Object.keys(record)))];
  checkSize(names.length * records.length);
  const all = names.map((name) => ({
    name,
    cells: cellsOf(records.map((record) => record[name] ?? null)),
  }));
  const columns = all.filter(({ name }) => !indexKeys.has(name));
  // pandas makes up these names for an index that has none.
  const index = all
    .filter(({ name }) => indexKeys.has(name))
    .map(({ name, cells }) => ({ name: name.replace(/^(index|level_\d+)$/, ""), cells }));
  return [{ frame: indexedFrame(index, columns), rows: extent(records.length), columns: extent(columns.length) }];
}

function cellsOf(values: unknown[]): Cells {
  if (values.every((value) => value === null || typeof value === "number")) {
    return Float64Array.from(values, (value) => value ?? NaN);
  }
  return values.map((value) => (value === null ? "" : typeof value === "string" ? value : jsonText(value)));
}
