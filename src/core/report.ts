/** The result of an evaluation. It is plain JSON, and its size does not grow with the rows. */
export interface Report {
  version: 1;
  rows: RowCounts;
  /** Whole sentences: skipped rows with their causes and lines, and anything else that bears on the numbers. */
  notes: string[];
  columns: ColumnChoice;
  models: ModelReport[];
}

export interface RowCounts {
  /** Data rows in the source. */
  read: number;
  /** Rows that at least one model could use. */
  used: number;
  /** Rows that lack a usable value. */
  skipped: number;
}

export interface ColumnChoice {
  /** Every column's name, made unique. */
  all: string[];
  /** The columns that hold numbers, and so could be actual or predicted values. */
  numeric: string[];
  split?: string;
  modelColumn?: string;
  /** One sentence on which columns were chosen, and why. */
  reason: string;
}

export interface ModelReport {
  /** The prediction column, or the model's label in a long table. */
  name: string;
  actual: string;
  predicted: string;
  rows: number;
  metrics: Metrics;
  /** Absent when only some metrics were asked for. */
  outliers?: Outliers;
  /** With a split column: the split that the fields above describe, and the rest. */
  split?: string;
  otherSplits?: SplitReport[];
}

export interface SplitReport {
  name: string;
  rows: number;
  metrics: Metrics;
}

export type Metrics = Record<string, MetricResult>;
export type MetricResult = DefinedMetric | UndefinedMetric;

export interface DefinedMetric {
  value: number;
  /** The same metric for a model that always predicts the mean or the median. */
  baseline?: number;
  /** A caveat on how to read the value. */
  note?: string;
}

export interface UndefinedMetric {
  value: null;
  reason: string;
}

export interface Outliers {
  /** Rows with |z| > 3. */
  count: number;
  /** Rows with 2 < |z| ≤ 3. */
  unusual: number;
  /** The same two counts if the errors were normal. */
  expected: { count: number; unusual: number };
  /** Why there are no flags, or cannot be many. */
  note?: string;
  /** Worst first, at most 100. */
  rows: FlaggedRow[];
}

/** Where a row is. */
export interface RowPlace {
  /** Its place among the table's rows of data, from 1. */
  row: number;
  /** In a text file, its line in the editor. */
  line?: number;
  /** In a data frame, its index label. */
  label?: string;
}

export interface FlaggedRow extends RowPlace {
  actual: number;
  predicted: number;
  residual: number;
  z: number;
}
