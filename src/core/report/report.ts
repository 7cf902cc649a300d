import type { Condition } from "../choices/choices";
import type { ByRole } from "../choices/roles";
import type { BaselineReport, FitReport } from "./fit-report";
import type { RowPlace } from "./row-place";

/** The result of an evaluation. It is plain JSON, and its size does not grow with the rows. */
export interface Report {
  version: 1;
  /** In an export from the editor, when the source has changed since: why the report is of an earlier version. */
  outdated?: string;
  rows: RowCounts;
  /** Whole sentences: skipped rows with their causes and lines, and anything else that bears on the numbers. */
  notes: string[];
  columns: ColumnChoice;
  /** Only the rows that meet all of these were scored. */
  filter?: Condition[];
  /** A sentence or two on the whole. Absent, like all diagnosis, when only some metrics were asked for. */
  verdict?: string;
  models: ModelReport[];
  /** Models that have no usable prediction, or none for the held-out rows. They fail every gate. */
  unscored?: Unscored[];
  /** One for each target that has several models with rows in common. */
  leaderboards?: Leaderboard[];
  /** Each leader against each other model of its target. */
  comparisons?: Comparison[];
  /** With the `fit` choice: the linear model that made the predictions. */
  fit?: FitReport;
  /** With the `baseline` choice. */
  baseline?: BaselineReport;
  /** With `--require`: each gate's result for each model. */
  gates?: GateResult[];
}

export interface Unscored {
  name: string;
  reason: string;
}

/** A requirement on a metric, such as `rmse < 5`. */
export interface Gate {
  metric: string;
  operator: "<" | "<=" | ">" | ">=";
  limit: number;
}

export interface GateResult extends Gate {
  model: string;
  /** Null when the metric is undefined, which fails the gate. */
  value: number | null;
  passed: boolean;
  /** Why the metric is undefined, or why the gate failed though the value meets it. */
  reason?: string;
}

export interface Leaderboard {
  actual: string;
  /** The rows that all of these models share. */
  rows: number;
  /** The metric that was ranked by. */
  metric: string;
  /** Best first. `value` is that metric's, and `seriesWon` counts the series in which no model does as well by it. */
  models: { name: string; value: number; rmse: number; mae: number; seriesWon?: number }[];
  /** With several series: how many. */
  series?: number;
  /** Says so when pooled RMSE or MAE would put another model first. */
  note?: string;
}

export interface Comparison {
  /** The leader. */
  a: string;
  b: string;
  /** The metric that was ranked by. */
  metric: string;
  /** The leader's value less the other's, with its 95% interval. */
  difference: number;
  low: number;
  high: number;
  test: "paired t" | "cluster-robust t" | "sign-flip" | "Diebold–Mariano";
  /** Corrected for the number of models. */
  p: number;
  /** Null when it is too close to call. */
  better: string | null;
  text: string;
}

export interface RowCounts {
  /** Data rows in the source. */
  read: number;
  /** Rows that at least one model could use. */
  used: number;
  /** Rows that lack a usable value. */
  skipped: number;
  /** With a filter, or rows left out: those of the usable rows that were scored. */
  selected?: number;
  /** The usable rows that meet the filter, but were left out by choice. */
  leftOut?: number;
}

/** A role that several columns fill has their names with commas between. */
export interface ColumnChoice extends ByRole<string> {
  /** Every column's name, made unique. */
  all: string[];
  /** The columns that hold numbers, and so could be actual or predicted values. */
  numeric: string[];
  /** With several files: how their rows were matched. */
  matching?: Matching;
  /** One sentence on which columns were chosen, and why. */
  reason: string;
  /** For rows in time, in groups or in folds: how the table was read, and what counted as independent. */
  structure?: string;
}

export interface Matching {
  /** Absent when they were matched by position. */
  key?: string;
  /** The columns that every file has, likeliest first. */
  candidates: string[];
}

export interface ModelReport {
  /** The prediction column, or the model's label in a long table. */
  name: string;
  actual: string;
  predicted: string;
  rows: number;
  /** Which rows those are, when they are not simply the table's: "the 99 test rows where region = north". */
  scope?: string;
  /** Present when some rows have an actual value but no usable prediction: how many, and out of how many. */
  unpredicted?: { rows: number; of: number };
  metrics: Metrics;
  /** Absent when only some metrics were asked for. */
  outliers?: Outliers;
  /** With a split column: the split that the fields above describe, and the rest. */
  split?: string;
  otherSplits?: SplitReport[];
  /** When rows are left out by choice: what `rows` and `metrics` are with those rows kept. */
  beforeLeavingOut?: { rows: number; metrics: Metrics };
  verdict?: string;
  /** Most important first. */
  findings?: Finding[];
  /** What was looked for, in a few words each. */
  checked?: string[];
  /** What was not, and why. */
  unchecked?: string[];
  /** Where the model is clearly worse, clearest first. */
  segments?: Segment[];
  /** For rows that are not independent: what the intervals count in their place. */
  independent?: Independent;
  /** For a series in time: the model against the forecasts that need no model. */
  naive?: NaiveReport;
  /** With a series column: the metrics of the worst, by the ranking metric. */
  series?: Breakdown;
  /** With cutoffs or horizons, rising. */
  horizons?: HorizonReport[];
  /** With a fold column, in natural order. */
  folds?: FoldReport[];
  /** With columns of bounds: each prediction interval, widest first. */
  intervals?: IntervalReport[];
}

export interface Independent {
  count: number;
  /** `blocks` are stretches of time. */
  of: "groups" | "series" | "cutoffs" | "blocks";
}

export interface NaiveReport {
  /** If not, each row is set against what was known one step before it. */
  isHorizonKnown: boolean;
  forecasts: NaiveScore[];
  /** With no known horizon, for a model that loses at one step: the least horizon at which it would win, if any. */
  winsFrom?: number | null;
}

export interface NaiveScore {
  /** 1 for the last known value. Otherwise the last known value that is a whole number of such seasons earlier. */
  season: number;
  /** Those for which the table holds that value. */
  rows: number;
  rmse: number;
  /** The model's RMSE over this one's, on those rows. With several series, the same of their RMSSE. */
  ratio: number;
  /** With several series: in how many the model has the lower RMSE, and out of how many. */
  series?: { won: number; of: number };
}

export interface HorizonReport {
  /** In steps. */
  horizon: number;
  /** Past 400 horizons, neighbours are pooled: those from `horizon` to this one. */
  upTo?: number;
  rows: number;
  metrics: Metrics;
  /** The naive forecast on the rows that have one, by RMSE and any scaled error that the model has. */
  naive?: Metrics;
}

export interface FoldReport {
  fold: string;
  /** Selects its rows. */
  filter: Condition[];
  rows: number;
  metrics: Metrics;
}

export interface Finding {
  id: string;
  /** A particular mistake; a fault whose cause is not known; or something true of the errors that is no fault. */
  kind: "cause" | "pattern" | "trait";
  /** Two or three words. */
  title: string;
  /** For a mistake that makes the metrics misleading: one sentence that names it, and that leads the verdict. */
  headline?: string;
  /** What is wrong, and how much. */
  text: string;
  /** What to try next. */
  advice: string;
  /** The view that shows it. */
  plot: Exhibit;
  /** Those that it is about. */
  columns?: string[];
  /** For `echoes-past` and `rows-misaligned`: by how many rows. */
  lag?: number;
  /** The RMSE once the mistake is mended, on rows that the repair was not fitted to. */
  repair?: { rmse: number };
}

export type Exhibit =
  | "residuals"
  | "fit"
  | "run"
  | "standardized"
  | "qq"
  | "autocorrelation"
  | "timeline"
  | "segments"
  | "metrics"
  | "coefficients";

/** Some of a model's rows. */
export interface Group {
  label: string;
  /** Selects these rows, as the `filter` choice. */
  filter: Condition[];
  rows: number;
}

export interface Segment extends Group {
  columns: string[];
  rmse: number;
  /** The RMSE of the other rows. */
  restRmse: number;
  /** The mean residual. */
  bias: number;
  /** Corrected for every segment that was tried. */
  p: number;
}

export interface Breakdown {
  column: string;
  /** For series: the metric whose worst values come first. */
  sortedBy?: string;
  /** Numbers are cut into ranges, which come in order. Other labels come worst RMSE first. */
  groups: (Group & { metrics: Metrics })[];
  /** Groups left out to bound the size: the last series, or the labels with the least total squared error. */
  omitted: number;
}

export interface IntervalReport {
  /** The columns of its bounds. */
  lower: string;
  upper: string;
  /** The share of rows that it claims to hold, where its name says. */
  level?: number;
  metrics: Metrics;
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
  /** The 95% interval, where one is meaningful. */
  low?: number;
  high?: number;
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

export interface FlaggedRow extends RowPlace {
  actual: number;
  predicted: number;
  residual: number;
  z: number;
}
