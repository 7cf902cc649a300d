import type { ColumnMetaData, FileMetaData, SchemaElement, SchemaTree } from "hyparquet";

/** The stored types that each annotation may have. */
const STORED_AS: Record<string, RegExp> = {
  STRING: /^BYTE_ARRAY/,
  UTF8: /^BYTE_ARRAY/,
  DECIMAL: /^INT(32|64)|BYTE_ARRAY/,
  DATE: /^INT32/,
  TIME: /^INT(32|64)/,
  TIMESTAMP: /^INT(64|96)/,
  INTEGER: /^INT(32|64)/,
  INT: /^INT(32|64)/,
  UINT: /^INT(32|64)/,
  FLOAT16: /^FIXED/,
  UUID: /^FIXED/,
};

/** A footer has no checksum, but it says most things twice. */
export function checkFooter(metadata: FileMetaData, root: SchemaTree, leaves: SchemaTree[][], fileSize: number): void {
  const { version, schema, num_rows: rows, row_groups: groups } = metadata;
  const check = (holds: boolean, what: string) => {
    if (!holds) throw new Error(`its footer is wrong about ${what}`);
  };
  check(Number.isInteger(version) && root.count === schema.length && schema.slice(1).every(isValid), "the columns");
  const total = groups.reduce((sum, group) => sum + group.num_rows, 0n);
  // Early Rust writers left the total at 0.
  check((rows === total || rows === 0n) && groups.every((group) => group.num_rows >= 0), "the number of rows");
  for (const { columns, num_rows: groupRows, total_byte_size: size } of groups.filter((group) => group.num_rows > 0)) {
    check(columns.length === leaves.length && typeof size === "bigint", "the columns");
    columns.forEach(({ meta_data: column }, at) => {
      if (!column) return;
      const { element } = leaves[at][leaves[at].length - 1];
      const repeats = leaves[at].slice(1).some((node) => node.element.repetition_type === "REPEATED");
      check(column.type === element.type && isWhole(column, fileSize), "where a column is");
      check(repeats || column.num_values === groupRows, "the number of rows");
    });
  }
}

function isValid(element: SchemaElement): boolean {
  const { name, type, num_children: children, logical_type: logical, converted_type: converted } = element;
  if (typeof name !== "string" || !element.repetition_type) return false;
  if (!type || children) return !type;
  const { scale = 0, precision = 0 } = logical?.type === "DECIMAL" ? logical : element;
  if ((logical?.type ?? converted) === "DECIMAL" && !(scale >= 0 && scale <= precision)) return false;
  const fits = (annotation = "") => STORED_AS[annotation.split("_")[0]]?.test(type) ?? true;
  return fits(logical?.type) && fits(converted);
}

function isWhole(column: ColumnMetaData, fileSize: number): boolean {
  const { data_page_offset: start, total_compressed_size: size, total_uncompressed_size: fullSize } = column;
  return (
    [start, size, fullSize].every((count) => typeof count === "bigint" && count >= 0) &&
    (column.dictionary_page_offset || start) + size <= fileSize &&
    column.codec !== undefined &&
    column.encodings !== undefined
  );
}
