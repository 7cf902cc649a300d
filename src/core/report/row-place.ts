/** Where a row is. */
export interface RowPlace {
  /** Its place among the table's rows of data, from 1. */
  row: number;
  /** In a text file, its line in the editor. */
  line?: number;
  /** In a data frame, its index label. In a Parquet part, its number there. */
  label?: string;
  /** In a folder, the path of the part that `line` or `label` counts in. */
  file?: string;
}
