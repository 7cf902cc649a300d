import { aboutFile } from "../../core/report/outcome";
import type { RowPlace } from "../../core/report/row-place";
import { counted, formatCount, listed, quoted } from "../../core/report/words";
import { JointPool } from "../../threads/joint-pool";
import { Pool } from "../../threads/pool";
import { cellReader } from "../cells/cell-reader";
import { checkRowCount } from "../limits";
import type { Column, ColumnRequest, Contents, Table } from "../table";
import { ColumnJoiner } from "../tables/column-joiner";
import { readAt } from "../tables/read-at";
import { bySpan, spanOf } from "../tables/spans";
import { listParts } from "./listing";
import { loggedParts } from "./logged-parts";
import { linedUp, openParts, type Part } from "./parts";
import { checkRecords } from "./records";

const PART_NOTES_SHOWN = 5;

/** The part files of a folder, one after another. */
export class FolderTable implements Table {
  private spans: { firstRow: number; part: Part }[] = [];

  private constructor(
    readonly names: string[],
    readonly preview: string[][],
    private readonly parts: Part[],
    private readonly strangers: string[],
  ) {}

  get delimiter(): string | undefined {
    return this.parts[0].table.delimiter;
  }

  static async open(folder: string, pool = new Pool()): Promise<FolderTable> {
    const { log, records, strangers, parts: found } = await listParts(folder);
    const files = log ? await loggedParts(log) : found;
    const { names, preview, parts } = await openParts(folder, files, new JointPool(pool), log?.kind === "delta");
    await checkRecords(folder, records, parts);
    return new FolderTable(names, preview, parts, strangers);
  }

  async read(requests: ColumnRequest[], onProgress: (fraction: number) => void): Promise<Contents> {
    const totalSize = this.parts.reduce((total, { size }) => total + size, 0);
    const joiner = new ColumnJoiner(requests);
    const spans = [];
    const broken: Contents["broken"] = [];
    const filesByNote = new Map<string, string[]>();
    let sizeRead = 0;
    const reads = this.parts.map((part) =>
      aboutFile(part.file, () =>
        part.table.read(ownRequests(part, requests), (done) => onProgress((sizeRead + done * part.size) / totalSize)),
      ),
    );
    for await (const [at, { rows, columns, ...found }] of inOrder(reads)) {
      const [part, firstRow] = [this.parts[at], joiner.rows];
      sizeRead += part.size;
      checkRowCount(firstRow + rows);
      const expectedRows = ((firstRow + rows) * totalSize) / sizeRead;
      joiner.add({ rows, columns: withPartitions(part, requests, columns, rows) }, expectedRows);
      spans.push({ firstRow, part });
      for (const own of found.broken) broken.push({ ...own, row: firstRow + own.row });
      for (const note of found.notes) filesByNote.set(note, [...(filesByNote.get(note) ?? []), part.file]);
    }
    this.spans = spans;
    return { rows: joiner.rows, columns: joiner.columns(), broken, notes: this.notes(filesByNote) };
  }

  async readAt(requests: ColumnRequest[], rows: number[]): Promise<Column[]> {
    const joiner = new ColumnJoiner(requests);
    for (const { span, rows: ownRows } of bySpan(this.spans, rows)) {
      const { part } = span;
      const columns = await aboutFile(part.file, () => readAt(part.table, ownRequests(part, requests), ownRows));
      joiner.add(
        { rows: ownRows.length, columns: withPartitions(part, requests, columns, ownRows.length) },
        rows.length,
      );
    }
    return joiner.columns();
  }

  async cells(rows: number[], columns?: number[]): Promise<string[][]> {
    const found: string[][] = [];
    for (const { span, rows: ownRows, places } of bySpan(this.spans, rows)) {
      const { part } = span;
      const ownColumns = columns?.map((index) => part.sources[index]).filter((source) => typeof source === "number");
      const cells = await aboutFile(part.file, () => part.table.cells(ownRows, ownColumns));
      places.forEach((place, at) => (found[place] = linedUp(part, cells[at])));
    }
    return found;
  }

  locate(row: number): RowPlace {
    const { firstRow, part } = spanOf(this.spans, row);
    const { line, row: ownRow } = part.table.locate(row - firstRow);
    return { row: row + 1, file: part.file, ...(line === undefined ? { label: String(ownRow) } : { line }) };
  }

  private notes(filesByNote: Map<string, string[]>): string[] {
    const { parts, strangers } = this;
    const ofParts = [...filesByNote].map(([note, files]) =>
      files.length === parts.length ? `In every part: ${note}` : `In ${listed(files, 3)}: ${note}`,
    );
    const unshown = ofParts.length - PART_NOTES_SHOWN;
    return [
      parts.length > 1 ? `Read ${formatCount(parts.length)} part files as one table.` : `Read ${parts[0].file}.`,
      ...(strangers.length > 0 ? [`Ignored ${listed(strangers.map(quoted))} in the folder.`] : []),
      ...ofParts.slice(0, PART_NOTES_SHOWN),
      ...(unshown > 0 ? [`Left out ${counted(unshown, "more note")} on single parts.`] : []),
    ];
  }
}

/** Empties `pending` as it goes, so that no result is held once it is used. The first failure stands for those after it. */
async function* inOrder<Result>(pending: Promise<Result>[]): AsyncGenerator<[number, Result]> {
  pending.forEach((promise) => void promise.catch(() => {}));
  for (let at = 0, next; (next = pending.shift()); at++) yield [at, await next];
}

/** Those of the requests that the part's file answers, by its own indices. */
function ownRequests({ sources }: Part, requests: ColumnRequest[]): ColumnRequest[] {
  return requests.flatMap(({ index, format }) => {
    const source = sources[index];
    return typeof source === "number" ? { index: source, format } : [];
  });
}

/** Puts the columns of `key=value` folders among those that `ownRequests` gave. */
function withPartitions({ sources }: Part, requests: ColumnRequest[], own: Column[], rows: number): Column[] {
  let next = 0;
  return requests.map(({ index, format }) => {
    const source = sources[index];
    if (typeof source === "number") return own[next++];
    const { read, levels } = cellReader(format);
    return { values: new Float64Array(rows).fill(read(source)), levels };
  });
}
