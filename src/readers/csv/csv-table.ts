import type { RowPlace } from "../../core/report";
import { checkUnchanged, type Bytes } from "../bytes";
import { uniqueNames, type ColumnRequest, type Contents, type Table } from "../table";
import { Assembly } from "./assembly";
import { BlockReader } from "./blocks";
import { sniffDialect, type Dialect } from "./dialect";
import { readPiece, type BlockIndex } from "./piece";
import { previewRows } from "./preview";
import { isRow, recordClassifier } from "./records";
import { findTotals } from "./totals";

const PIECE_BYTES = 2 << 20;

/** Delimited text. */
export class CsvTable implements Table {
  readonly names: string[];
  readonly preview: string[][];
  private readonly dialect: Dialect;
  private blocks: BlockIndex[] = [];

  constructor(
    private readonly bytes: Bytes,
    private readonly options: { pieceBytes?: number } = {},
  ) {
    const dialect = sniffDialect(bytes);
    const rows = previewRows(bytes, dialect);
    this.dialect = { ...dialect, totals: findTotals(rows) };
    this.names = uniqueNames(dialect.names);
    const classify = recordClassifier(this.dialect);
    this.preview = rows.filter((cells) => classify(cells, false) === "data");
  }

  read(requests: ColumnRequest[], onProgress: (fraction: number) => void): Promise<Contents> {
    const { bytes, dialect } = this;
    const reader = new BlockReader(bytes, dialect);
    const assembly = new Assembly(dialect, requests, bytes.size);
    while (assembly.end < bytes.size) {
      const end = reader.lineStartAfter(
        Math.min(bytes.size, assembly.end + (this.options.pieceBytes ?? PIECE_BYTES)) - 1,
      );
      assembly.add(readPiece({ bytes, dialect, requests, start: assembly.end, end }));
      onProgress(assembly.end / bytes.size);
    }
    checkUnchanged(bytes);
    this.blocks = assembly.blocks;
    return Promise.resolve(assembly.contents());
  }

  cells(rows: number[]): Promise<string[][]> {
    checkUnchanged(this.bytes);
    const reader = new BlockReader(this.bytes, this.dialect);
    const classify = recordClassifier(this.dialect);
    const found: string[][] = [];
    let [current, records]: [BlockIndex | undefined, string[][]] = [undefined, []];
    for (const at of [...rows.keys()].sort((a, b) => rows[a] - rows[b])) {
      const block = this.blockOf(rows[at]);
      if (block !== current) {
        records = reader
          .read(block.start, block.end - block.start)
          .records.filter((cells) => isRow(classify(cells, false)));
        current = block;
      }
      found[at] = records[rows[at] - block.firstRow];
    }
    return Promise.resolve(found);
  }

  locate(row: number): RowPlace {
    const { firstRow, firstLine, lines } = this.blockOf(row);
    return { row: row + 1, line: firstLine + (lines ? lines[row - firstRow] : row - firstRow) };
  }

  private blockOf(row: number): BlockIndex {
    let [low, high] = [0, this.blocks.length - 1];
    while (low < high) {
      const middle = (low + high + 1) >> 1;
      if (this.blocks[middle].firstRow <= row) low = middle;
      else high = middle - 1;
    }
    return this.blocks[low];
  }
}
