/** What a user has decided about one table. Whatever is absent is guessed. Columns go by name. */
export interface Choices {
  actual?: string;
  predicted?: string[];
  /** The number of predictors, for adjusted R² and degrees of freedom. */
  predictors?: number;
  decimal?: DecimalMark;
  /** The train/test label. Here and below, null means that the table has no such column. */
  split?: string | null;
  /** Says which model each row is from, in a long table. */
  modelColumn?: string | null;
}

export type DecimalMark = "." | ",";

/** A team's own column names. `*` stands for any text, and case is ignored. */
export interface Conventions {
  actual?: string[];
  predicted?: string[];
  ignore?: string[];
}

export interface Options extends Choices {
  conventions?: Conventions;
  /** Compute these metrics and nothing else. */
  metrics?: string[];
}
