import type { Trace } from "../choices/trace";
import type { Report } from "./report";

export type Outcome = { kind: "report"; report: Report; trace?: Trace } | Refusal | { kind: "cancelled" };

export interface Refusal {
  kind: "refusal";
  /** The cause, and the remedy unless answering `question` is the remedy. */
  message: string;
  question?: Question;
  /** Present when the cause is a choice that names a column which the table lacks. */
  missingColumn?: string;
}

export type Question =
  | ColumnQuestion
  | FitQuestion
  | DecimalQuestion
  | CellQuestion
  | CutQuestion
  | SliceQuestion
  | PairingQuestion
  | KeyQuestion
  | TruthQuestion;

/** Answered by the `actual` and `predicted` choices. */
export interface ColumnQuestion {
  kind: "columns";
  /** The numeric columns in file order, each with its first few values. */
  candidates: { name: string; values: string[] }[];
  guess: { actual?: string; predicted: string[] };
}

/** Answered by the `fit` choice. */
export interface FitQuestion {
  kind: "fit";
  /** Every column in file order. A numeric one can be the target, and a usable one is a feature by default. */
  candidates: { name: string; values: string[]; isNumeric: boolean; isUsable: boolean }[];
  /** The likeliest target. */
  guess: string;
}

/** Answered by the `decimal` choice. */
export interface DecimalQuestion {
  kind: "decimal";
  /** A cell that reads two ways, such as `1,234`. */
  example: string;
  /** Its value under each decimal mark. */
  readings: { ".": number; ",": number };
}

/** Several files need a column to match their rows on. Answered by the `key` choice. */
export interface KeyQuestion {
  kind: "key";
  /** The columns that every file has, likeliest first. */
  candidates: string[];
}

/** The table has one column of numbers. If they are predictions, a file of the actual values is the answer. */
export interface TruthQuestion {
  kind: "truth";
}

/** Answered by the `cell` choice. */
export interface CellQuestion {
  kind: "cell";
  candidates: { cell: number; description: string }[];
}

/** A cell shows only a part of its table. Answered by the whole frame, from a kernel or a file. */
export interface CutQuestion {
  kind: "cut";
  cell: number;
  /** The variable that holds the frame, if the cell's code tells. */
  variable?: string;
  /** Whether the cell's result is the whole frame. */
  isResult: boolean;
  /** A line of code that saves the frame as a file. */
  saveCode: string;
  /** Whether starting the notebook's kernel would help. */
  needsKernel?: boolean;
}

/** Answered by the `slice` choice. */
export interface SliceQuestion {
  kind: "slice";
}

/** Answered by the `pairing` choice. */
export interface PairingQuestion {
  kind: "pairing";
}

export interface Progress {
  /** What is being done, such as "Reading". */
  stage: string;
  /** From 0 to 1, over the whole job. */
  fraction: number;
}

/** A fault in the input or the options, which the user can mend. Any other error is a bug. */
export class InputError extends Error {
  constructor(
    message: string,
    readonly question?: Question,
  ) {
    super(message);
  }
}

export class MissingColumnError extends InputError {
  constructor(
    readonly column: string,
    message: string,
    question?: Question,
  ) {
    super(message, question);
  }
}

/** With several files, a refusal must say which one it is about. */
export async function aboutFile<Result>(name: string, work: () => Result | Promise<Result>): Promise<Result> {
  try {
    return await work();
  } catch (error) {
    throw error instanceof InputError ? new InputError(`${name}: ${error.message}`, error.question) : error;
  }
}

/** For `catch`: gives nothing for a refusal, and throws any other error on. */
export function ignoreRefusal(error: unknown): undefined {
  if (error instanceof InputError) return undefined;
  throw error;
}

/** Undefined when `work` refuses its input, and the reason is then added to `reasons`. */
export function unlessRefused<Result>(work: () => Result, reasons: string[] = []): Result | undefined {
  try {
    return work();
  } catch (error) {
    ignoreRefusal(error);
    reasons.push((error as InputError).message);
    return undefined;
  }
}
