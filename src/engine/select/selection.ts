import type { Observations } from "../../core/data/observations";
import type { Judged } from "../../core/metrics/summary-options";
import type { Steps } from "../../core/time/steps";
import type { ScoredPair } from "../columns/layout";
import type { RowTest } from "./filter";
import type { Rows } from "./row-order";

/** Rows that are scored together: all of a model's, or those of one split. */
export interface Part {
  data: Observations;
  judged: Judged;
  steps?: Steps;
  /** With no id to tell them: how many times each case was predicted. */
  repeats?: number;
}

/** One model and its rows. With a split column, they are the headline split's. */
export interface ModelRows extends ScoredPair, Part {
  name: string;
  /** Every split that has rows, the headline first. */
  splits?: (Part & { name: string; rank: number })[];
  /** The split that the model should be judged on, when it has no prediction there. */
  unpredictedSplit?: string;
}

/** A model that is due to be scored, with the selected rows that have an actual value, and those also predicted. */
export interface ExpectedModel {
  name: string;
  pair: ScoredPair;
  /** In a long table, the code of its label. */
  level?: number;
  judged: Rows;
  complete: Rows;
}

export interface Selection {
  /** Those of the expected models that have rows to score. */
  models: ModelRows[];
  expected: ExpectedModel[];
  /** Whether a row meets the filter, and is not left out. Undefined when all do. */
  isSelected?: RowTest;
  notes: string[];
}
