import type { RowPlace } from "../../core/report/row-place";
import { Pool } from "../../threads/pool";
import { checkUnchanged, type Bytes } from "../bytes/bytes";
import { uniqueNames, type Column, type ColumnRequest, type Contents, type OpenOptions, type Table } from "../table";
import { ColumnJoiner } from "../tables/column-joiner";
import { bySpan, spanOf } from "../tables/spans";
import { Assembly } from "./assembly";
import { BlockReader, toKeep } from "./blocks";
import type { Dialect } from "./dialect";
import { checkConvertible, convertedToUtf8, NotUtf8Error } from "./encoding";
import { READ_PICKS, READ_PIECE } from "./jobs";
import { pickedRows } from "./picked-rows";
import { readPiece, type BlockIndex } from "./piece";
import { previewRecords } from "./preview";
import { RecordClassifier } from "./records";
import { sniffDialect } from "./sniff";
import { confirmedTotals, findTotals } from "./totals";

const PIECE_BYTES = 1 << 20;
const MAX_PIECES = 4096;
const BLOCKS_IN_JOB = 32;

type CsvOptions = OpenOptions & { pieceBytes?: number };

/** Delimited text. */
export class CsvTable implements Table {
  readonly names: string[];
  readonly preview: string[][];
  readonly delimiter: string;
  private dialect: Dialect;
  private blocks: BlockIndex[] = [];

  constructor(
    private bytes: Bytes,
    private readonly options: CsvOptions = {},
  ) {
    const dialect = sniffDialect(bytes);
    const rows = previewRecords(bytes, dialect, options.previewShare);
    this.dialect = { ...dialect, totals: findTotals(rows) };
    this.delimiter = dialect.delimiter;
    this.names = uniqueNames(dialect.names);
    const classifier = new RecordClassifier(this.dialect);
    this.preview = options.previewShare === 0 ? [] : rows.filter((cells) => classifier.kindOf(cells) === "data");
  }

  static async open(bytes: Bytes, options: CsvOptions = {}): Promise<CsvTable> {
    try {
      return new CsvTable(bytes, options);
    } catch (error) {
      if (!(error instanceof NotUtf8Error)) throw error;
      return new CsvTable(await convertedToUtf8(bytes), options);
    }
  }

  /** Reads again where the whole file contradicts its preview. */
  async read(requests: ColumnRequest[], onProgress: (fraction: number) => void): Promise<Contents> {
    const { bytes, dialect } = this;
    const assembly = await this.assemble(requests, onProgress);
    if (!assembly) {
      const converted = await convertedToUtf8(bytes);
      checkUnchanged(bytes);
      this.dialect = { ...sniffDialect(converted), totals: dialect.totals };
      this.bytes = converted;
      return this.read(requests, onProgress);
    }
    const totals = confirmedTotals(dialect.totals, assembly.totals);
    if (totals.length < dialect.totals.length) {
      this.dialect = { ...dialect, totals };
      return this.read(requests, onProgress);
    }
    this.blocks = assembly.blocks;
    return assembly.contents();
  }

  /**
   * Each piece is read from the first line start in its range, on any thread. That is a record's start unless the
   * last record of the piece before ran over it; the piece is then read again from where that record ended.
   * Gives nothing if the text turns out not to be UTF-8.
   */
  private async assemble(
    requests: ColumnRequest[],
    onProgress: (fraction: number) => void,
  ): Promise<Assembly | undefined> {
    const { bytes, dialect } = this;
    const { pool = new Pool(), pieceBytes = PIECE_BYTES } = this.options;
    const starts = pieceStarts(bytes, dialect, pieceBytes);
    const jobs = starts.map((start, at) => ({ bytes, dialect, requests, start, end: starts[at + 1] ?? bytes.size }));
    const assembly = new Assembly(dialect, requests, bytes.size);
    const found = { isUtf8: true };
    await pool.run(READ_PIECE, jobs, (guess, job) => {
      if (!found.isUtf8 || assembly.end >= job.end) return;
      const piece = job.start === assembly.end ? guess : readPiece({ ...job, start: assembly.end });
      // Not thrown, which would also end the reading of a folder's other parts.
      found.isUtf8 = piece.fault?.kind !== "encoding";
      if (found.isUtf8) assembly.add(piece);
      else checkConvertible(bytes);
      onProgress(assembly.end / bytes.size);
    });
    checkUnchanged(bytes);
    return found.isUtf8 ? assembly : undefined;
  }

  async readAt(requests: ColumnRequest[], rows: number[]): Promise<Column[]> {
    const { pool = new Pool() } = this.options;
    const { blocks, ...file } = this.picks(rows);
    const jobs = Array.from({ length: Math.ceil(blocks.length / BLOCKS_IN_JOB) }, (_, job) => ({
      ...file,
      requests,
      blocks: blocks
        .slice(job * BLOCKS_IN_JOB, (job + 1) * BLOCKS_IN_JOB)
        .map(({ start, end, rows }) => ({ start, end, rows })),
    }));
    const joiner = new ColumnJoiner(requests);
    await pool.run(READ_PICKS, jobs, (stretch) => joiner.add(stretch, rows.length));
    return joiner.columns();
  }

  cells(rows: number[]): Promise<string[][]> {
    const picks = this.picks(rows);
    const places = picks.blocks.flatMap((block) => block.places);
    const found: string[][] = [];
    let at = 0;
    for (const picked of pickedRows(picks)) for (const cells of picked) found[places[at++]] = toKeep(cells);
    return Promise.resolve(found);
  }

  locate(row: number): RowPlace {
    const { firstRow, firstLine, lines } = spanOf(this.blocks, row);
    return { row: row + 1, line: firstLine + (lines ? lines[row - firstRow] : row - firstRow) };
  }

  private picks(rows: number[]) {
    const { bytes, dialect } = this;
    checkUnchanged(bytes);
    const blocks = bySpan(this.blocks, rows).map(({ span: { start, end }, ...share }) => ({ start, end, ...share }));
    return { bytes, dialect, blocks };
  }
}

/** The ranges depend on the file alone, so the result does not depend on the number of cores. */
function pieceStarts(bytes: Bytes, dialect: Dialect, pieceBytes: number): number[] {
  const reader = new BlockReader(bytes, dialect);
  const span = Math.max(pieceBytes, (bytes.size - dialect.dataStart) / MAX_PIECES);
  const starts = [];
  for (
    let start = dialect.dataStart;
    start < bytes.size;
    start = reader.lineStartAfter(Math.min(bytes.size, Math.floor(start + span)) - 1)
  ) {
    starts.push(start);
  }
  return starts;
}
