import type { RowPlace } from "./row-place";

/** A least-squares fit, on its training rows. */
export interface FitReport {
  target: string;
  /** The columns that were fitted. A text column gives a coefficient for each level but its first. */
  features: string[];
  /** The columns and levels that were not, where `reason` follows the name in a sentence. */
  leftOut: LeftOut[];
  trainRows: number;
  testRows: number;
  incompleteRows: number;
  r2: number;
  adjR2: number;
  f: number;
  fP: number;
  /** The degrees of freedom of F. The first is the number of predictors. */
  dfModel: number;
  dfResidual: number;
  /** The total sum of squares, and its explained and residual parts. */
  sst: number;
  ssr: number;
  sse: number;
  /** The intercept comes first. */
  coefficients: Coefficient[];
  influence: Influence;
}

export interface LeftOut {
  name: string;
  reason: string;
}

export interface Coefficient {
  name: string;
  /** In the table's units. */
  estimate: number;
  stdError: number;
  t: number;
  p: number;
  /** The estimate per training standard deviation, with its 95% interval. The intercept has none, and no VIF. */
  standardized?: number;
  standardizedLow?: number;
  standardizedHigh?: number;
  vif?: number;
}

export interface Influence {
  /** A row is influential when its Cook's distance is above this. */
  cutoff: number;
  count: number;
  /** The most influential first, at most 100. */
  rows: (RowPlace & RowInfluence)[];
  /** The fit without all `count` rows. An estimate is null when no other row bears on it. */
  without?: { r2: number; estimates: (number | null)[] };
}

export interface RowInfluence {
  leverage: number;
  /** Externally studentized: in standard errors of the fit that lacks this row. */
  studentized: number;
  cooksDistance: number;
}

/** The cross-validated linear model that was added to a table's own. */
export interface BaselineReport {
  /** Its name among the models. */
  model: string;
  features: string[];
  leftOut: LeftOut[];
}
