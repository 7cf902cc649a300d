import { readBytes, type Bytes } from "./bytes/bytes";
import { CsvTable } from "./csv/csv-table";
import type { OpenOptions, Table } from "./table";

/** `PARE` opens an encrypted file. Control bytes follow, which tell either from a column named PARENT. */
const PARQUET_START = /^PAR1$|^PAR[1E].*[^\t\n\r -\xff]/s;

/** Opens Parquet or delimited text. The Parquet reader is loaded on demand, so that text does not wait for it. */
export async function openRows(bytes: Bytes, options: OpenOptions): Promise<Table> {
  if (!PARQUET_START.test(Buffer.from(readBytes(bytes, 0, 64)).toString("latin1")))
    return CsvTable.open(bytes, options);
  return (await import("./parquet/parquet-table")).ParquetTable.open(bytes, options);
}
