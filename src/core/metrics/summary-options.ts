import type { Steps } from "../time/steps";

/** The rows that have an actual value and so are due a prediction, and how many of them have one. */
export interface Judged {
  rows: number;
  predicted: number;
  /** Those that have none, where the table holds their actual values. */
  unpredicted?: { rows: number; meanActual: number };
}

export interface SummaryOptions {
  judged?: Judged;
  /** Which rows these are, when they are not simply the table's. */
  scope?: string;
  predictors?: number;
  /** Absent for plain rows, whose steps are from each row to the next. */
  steps?: Steps;
  /** The id of the metric that the user ranks by, which every part of the rows is measured by too. */
  rankBy?: string;
  /** Whether a column gives each row its own horizon. */
  listsHorizons?: boolean;
  /** Whether to keep sums by bucket, as intervals need. */
  withIntervals?: boolean;
}
