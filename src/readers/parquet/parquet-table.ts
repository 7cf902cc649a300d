import { InputError } from "../../core/report/outcome";
import type { RowPlace } from "../../core/report/row-place";
import { counted, listed, quoted } from "../../core/report/words";
import { Pool, type JobRunner } from "../../threads/pool";
import { checkUnchanged, type Bytes } from "../bytes/bytes";
import { previewRows, unambiguous } from "../cells/typed-cells";
import { checkColumnCount, checkRowCount } from "../limits";
import {
  NoRowsError,
  uniqueNames,
  type Column,
  type ColumnRequest,
  type Contents,
  type OpenOptions,
  type Table,
} from "../table";
import { ColumnJoiner } from "../tables/column-joiner";
import { bySpan } from "../tables/spans";
import { loadCodecs } from "./codecs";
import { explainingDamage } from "./damage";
import { readFooter, type Field, type Footer, type Group } from "./footer";
import { READ_ROW_GROUP } from "./jobs";
import { valuesAt, type RowGroupJob } from "./row-group";
import { valueTypeOf } from "./value-types";

/** A page is decoded whole for the sake of a few rows, so a large table is previewed in fewer, longer stretches. */
const PREVIEW_BYTES = 24 << 20;
const USUAL_PAGE_BYTES = 1 << 20;
const MIN_PREVIEW_STRETCHES = 3;

export class ParquetTable implements Table {
  readonly names: string[];
  preview: string[][] = [];

  private constructor(
    private readonly bytes: Bytes,
    private readonly footer: Footer,
    private readonly pool: JobRunner,
  ) {
    this.names = uniqueNames(footer.fields.map(nameOf));
  }

  static async open(bytes: Bytes, { pool = new Pool(), previewShare = 1 }: OpenOptions): Promise<ParquetTable> {
    const footer = readFooter(bytes);
    if (footer.rows === 0) throw new NoRowsError("The Parquet file has no rows. It needs a row for each prediction.");
    if (footer.fields.length === 0)
      throw new InputError("Every column holds lists or vectors. Save the table with one row for each prediction.");
    checkColumnCount(footer.fields.length);
    checkRowCount(footer.rows);
    const table = new ParquetTable(bytes, footer, pool);
    if (previewShare > 0) table.preview = await table.readPreview(previewShare);
    return table;
  }

  async read(requests: ColumnRequest[], onProgress: (fraction: number) => void): Promise<Contents> {
    const { groups, rows, nested } = this.footer;
    const jobs = groups.map((group) => this.job(group, requests, group.rows));
    const columns = await this.run(jobs, requests, rows, onProgress);
    const note = `Ignored ${counted(nested.length, "column")} of lists, maps or vectors (${listed(nested.map(quoted))}).`;
    return { rows, columns, broken: [], notes: nested.length > 0 ? [note] : [] };
  }

  readAt(requests: ColumnRequest[], rows: number[]): Promise<Column[]> {
    const jobs = bySpan(this.footer.groups, rows).map((share) => this.job(share.span, requests, share.rows));
    return this.run(jobs, requests, rows.length);
  }

  async cells(rows: number[], columns = [...this.names.keys()]): Promise<string[][]> {
    checkUnchanged(this.bytes);
    const found = rows.map(() => this.names.map(() => ""));
    for (const { span, rows: groupRows, places } of bySpan(this.footer.groups, rows)) {
      const codecs = await loadCodecs(columns.map((index) => span.chunks[index]));
      for (const index of columns) {
        const { text } = valueTypeOf(this.footer.fields[index]);
        const stored = valuesAt(this.bytes, span.chunks[index], codecs, groupRows);
        explainingDamage(() =>
          stored.forEach((value, at) => (found[places[at]][index] = value === null ? "" : text(value))),
        );
      }
    }
    return found;
  }

  locate(row: number): RowPlace {
    return { row: row + 1 };
  }

  private job({ chunks }: Group, requests: ColumnRequest[], rows: RowGroupJob["rows"]): RowGroupJob {
    return {
      bytes: this.bytes,
      requests: requests.map(({ index, format }) => ({ chunk: chunks[index], format })),
      rows,
    };
  }

  private async run(jobs: RowGroupJob[], requests: ColumnRequest[], rows: number, onProgress?: (done: number) => void) {
    const joiner = new ColumnJoiner(requests);
    // A file that was rewritten looks damaged, and the true cause is the one to give.
    await this.pool
      .run(READ_ROW_GROUP, jobs, (stretch) => {
        joiner.add(stretch, rows);
        onProgress?.(joiner.rows / rows);
      })
      .finally(() => checkUnchanged(this.bytes));
    return joiner.columns();
  }

  private async readPreview(share: number): Promise<string[][]> {
    const { rows, fields, groups } = this.footer;
    const sizes = groups.map(({ chunks }) => chunks.map(({ fullBytes }) => fullBytes));
    const sum = (values: number[]) => values.reduce((total, value) => total + value, 0);
    const stretchBytes = sum(sizes[0].map((size) => Math.min(size, USUAL_PAGE_BYTES)));
    const stretches = Math.ceil(share * Math.max(MIN_PREVIEW_STRETCHES, PREVIEW_BYTES / stretchBytes));
    const isSmall = sum(sizes.flat()) <= share * PREVIEW_BYTES;
    const preview = await this.cells(previewRows(rows, fields.length, share, isSmall ? Infinity : stretches));
    const isNumber = fields.map((field) => valueTypeOf(field).direct?.kind === "number");
    return preview.map((cells) => cells.map((cell, index) => (isNumber[index] ? unambiguous(cell) : cell)));
  }
}

/** A struct's members are columns of their own. pandas gives an index with no name one that is not meant to be seen. */
function nameOf(field: Field): string {
  return field[field.length - 1].path.join(".").replace(/^__(index_level_\d+|null_dask_index)__$/, "index");
}
