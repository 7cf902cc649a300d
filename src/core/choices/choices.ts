import type { ByRole } from "./roles";

/** The column in each role. Null means that the table has none. */
export type RoleChoices = ByRole<string | null>;

/** What a user has decided about one table. Whatever is absent is guessed. Columns go by name. */
export interface Choices extends RoleChoices {
  actual?: string;
  predicted?: string[];
  /** The number of predictors, for adjusted R² and degrees of freedom. */
  predictors?: number;
  decimal?: DecimalMark;
  /** The column that matches the rows of several files. */
  key?: string;
  /** Which cell of a notebook, from 1. It picks the table, so another cell needs another evaluator. */
  cell?: number;
  /** What tells that cell from the others once they have moved. */
  cellMarks?: string[];
  /** What to score when a cell's code, such as `df[:100]`, may be a preview: those rows, or the whole frame. */
  slice?: "rows" | "whole";
  /** How two Series go together when they have the same labels in different orders. */
  pairing?: "position" | "label";
  /** How many steps ahead every forecast is. It overrules any cutoffs and horizons. */
  ahead?: number;
  /** The steps in a season, for scaled errors and the seasonal naive forecast. */
  season?: number;
  /** The id of the metric that ranks models, and series. */
  rankBy?: string;
  /** Only the rows that meet all of these are scored. */
  filter?: Condition[];
  /** Rows not to score, by their place among the rows of data, from 1. They hold for one version of the table only. */
  leaveOut?: number[];
  /** Fit a linear model to the table, and score that in place of any predictions that it has. */
  fit?: FitChoice;
  /** Add a cross-validated linear model to the table's own. */
  baseline?: boolean;
}

export interface FitChoice {
  /** Never guessed: without it, the fit is refused with a question. */
  target?: string;
  /** The default is every usable column. */
  features?: string[];
  /** The share of rows to hold out, where 0 fits and scores all. It overrules a split column that was only guessed. */
  testShare?: number;
  seed?: number;
}

/** A column's label is `level`, where "" is no value; or its number is over `above` and at most `atMost`. */
export type Condition = { column: string } & ({ level: string } | { above?: number; atMost?: number });

export type DecimalMark = "." | ",";

/** A team's own column names. `*` stands for any text, and case is ignored. */
export interface Conventions {
  actual?: string[];
  predicted?: string[];
  ignore?: string[];
}
