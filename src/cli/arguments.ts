import { parseArgs } from "node:util";
import type { Options } from "../core/choices/options";
import { byRole, describeRole, optionOf, ROLE_NAMES } from "../core/choices/roles";
import { parseGate } from "../core/report/gates";
import { InputError } from "../core/report/outcome";
import type { Gate } from "../core/report/report";
import { quoted } from "../core/report/words";
import { FORMATS } from "../format/export";
import { outputOf, type Output } from "./output";

const ROLE_OPTIONS = Object.fromEntries(
  ROLE_NAMES.map((role) => [optionOf(role), { type: "string", value: "COL", help: describeRole(role) } as const]),
);

const OPTIONS = {
  actual: { type: "string", value: "COL", help: "The column of actual values" },
  predicted: { type: "string", multiple: true, value: "COL", help: "A column of predictions; repeat for several" },
  ...ROLE_OPTIONS,
  ahead: { type: "string", value: "N", help: "How many steps ahead every forecast is" },
  season: { type: "string", value: "N", help: "The steps in a season, for MASE, RMSSE and the naive forecast" },
  "rank-by": {
    type: "string",
    value: "METRIC",
    help: "What ranks models; RMSE by default, or RMSSE for several series",
  },
  where: {
    type: "string",
    multiple: true,
    value: "COND",
    help: "Only rows such as 'region=north', 'age>75' or 'age<=30'; repeats",
  },
  truth: { type: "string", value: "FILE", help: "Take the actual values from this file" },
  key: { type: "string", value: "COL", help: "The column that matches the rows of several files" },
  "leave-out": { type: "string", value: "ROW,ROW", help: "Do not score these rows of data, counted from 1" },
  predictors: { type: "string", value: "K", help: "The number of predictors, for adjusted R²" },
  cell: { type: "string", value: "N", help: "Which cell of a notebook, counted from 1" },
  slice: { type: "string", value: "rows|whole", help: "Whether a cell such as df[:100] is the table, or a preview" },
  decimal: { type: "string", value: "point|comma", help: "The decimal mark, where 1,234 could be either" },
  baseline: { type: "boolean", value: "", help: "Compare with a cross-validated linear model of the other columns" },
  target: { type: "string", value: "COL", help: "fit: the column to predict" },
  feature: { type: "string", multiple: true, value: "COL", help: "fit: a feature; repeats. The default is all usable" },
  "test-share": { type: "string", value: "S", help: "fit: the share to hold out, 0.2 by default; 0 scores all rows" },
  seed: { type: "string", value: "N", help: "fit: the seed of the split" },
  "save-predictions": { type: "string", value: "CSV", help: "fit: write the table with its predictions to this file" },
  metrics: { type: "string", value: "ID,ID", help: "Only these metrics, with no intervals, outliers or findings" },
  require: {
    type: "string",
    multiple: true,
    value: "GATE",
    help: "Exit with 1 unless every model predicts every row and meets a gate such as 'rmse<5'; repeats",
  },
  format: {
    type: "string",
    value: "NAME",
    help: "text (the default), json, markdown, html, or csv for the flagged rows",
  },
  out: { type: "string", value: "FILE", help: "Write to this file, in the format that its extension names" },
  help: { type: "boolean", short: "h", value: "", help: "Show this help" },
  version: { type: "boolean", short: "v", value: "", help: "Show the version" },
} as const;

export const HELP = `Judges a regression model from a table of actual and predicted values.

Usage: residual-lens FILE... [options]
       residual-lens fit FILE --target COL [options]    fit a linear baseline, then evaluate it

FILE is delimited text (gzipped or not), Parquet, a folder of part files in either format, a notebook,
or - for standard input. Columns are guessed unless given; a file with no header has the columns 1, 2, …
Several files are compared on the same cases. Pass "" to turn the guess of an optional column off.

${Object.entries(OPTIONS)
  .map(([name, { value, help }]) => `  ${`--${name} ${value}`.padEnd(25)}${help}`)
  .join("\n")}

Exit code: 0 for a report, 1 when a gate failed, 2 when the input or an option cannot be used.
`;

export interface Evaluation {
  files: string[];
  truth?: string;
  options: Options;
  gates: Gate[];
  output: Output;
  /** Where to save a fit's predictions. */
  predictionsPath?: string;
}

export type Command = { kind: "help" } | { kind: "version" } | ({ kind: "evaluate" } & Evaluation);

function oneOf<Value extends string>(option: string, given: string | undefined, allowed: Value[]): Value | undefined {
  const found = allowed.find((value) => value === given?.toLowerCase());
  if (given === undefined || found) return found;
  throw new InputError(`--${option} cannot be ${quoted(given)}. Use one of: ${allowed.join(", ")}.`);
}

function wholeNumber(option: string, given: string | undefined): number | undefined {
  if (given === undefined) return undefined;
  if (/^\d{1,15}$/.test(given)) return Number(given);
  throw new InputError(`--${option} takes a whole number from 0 up, not ${quoted(given)}.`);
}

const optionalColumn = (given: string | undefined) => (given === "" ? null : given);

function split(args: string[]) {
  try {
    return parseArgs({ args, options: OPTIONS, allowPositionals: true });
  } catch (error) {
    throw new InputError(`${(error as Error).message.split(/\.\s/)[0]}. See --help.`);
  }
}

type Values = ReturnType<typeof split>["values"];

const optionValue = (values: Values, name: string) => (values as Record<string, string | undefined>)[name];

const ONLY_FOR_FIT = ["target", "feature", "test-share", "seed", "save-predictions"] as const;
const NOT_FOR_FIT = ["actual", "predicted", "model-column", "truth", "baseline"] as const;

function fitChoice(isFit: boolean, values: Values, files: string[]): Options["fit"] {
  const misplaced = (isFit ? NOT_FOR_FIT : ONLY_FOR_FIT).find((name) => optionValue(values, name) !== undefined);
  if (misplaced)
    throw new InputError(`--${misplaced} is ${isFit ? "not" : "only"} for: residual-lens fit FILE --target COL.`);
  if (!isFit) return undefined;
  if (files.length > 1) throw new InputError("fit takes one file.");
  const share = values["test-share"];
  if (share !== undefined && !/^(0|0?\.\d+)$/.test(share))
    throw new InputError(`--test-share takes a number from 0 to under 1, such as 0.2, not ${quoted(share)}.`);
  return {
    target: values.target,
    features: values.feature,
    testShare: share === undefined ? undefined : Number(share),
    seed: wholeNumber("seed", values.seed),
  };
}

export function parseCommand(args: string[]): Command {
  const { values, positionals } = split(args);
  if (values.help) return { kind: "help" };
  if (values.version) return { kind: "version" };
  const isFit = positionals[0] === "fit";
  if (isFit) positionals.shift();
  if (positionals.length === 0)
    throw new InputError("No file was given. Usage: residual-lens FILE [options]. See --help.");
  if (values.key !== undefined && positionals.length === 1 && values.truth === undefined) {
    throw new InputError("--key matches the rows of several files. Give more files, or --truth.");
  }
  const decimal = oneOf("decimal", values.decimal, ["point", "comma"]);
  const gates = (values.require ?? []).map(parseGate);
  const metrics = values.metrics?.split(",").map((id) => id.trim());
  return {
    kind: "evaluate",
    files: positionals,
    truth: values.truth,
    gates,
    predictionsPath: values["save-predictions"],
    output: outputOf(oneOf("format", values.format, FORMATS), values.out, metrics !== undefined),
    options: {
      actual: values.actual,
      predicted: values.predicted,
      ...byRole((role) => optionalColumn(optionValue(values, optionOf(role)))),
      ahead: wholeNumber("ahead", values.ahead),
      season: wholeNumber("season", values.season),
      rankBy: values["rank-by"],
      key: values.key,
      fit: fitChoice(isFit, values, positionals),
      baseline: values.baseline,
      where: values.where,
      leaveOut: values["leave-out"]?.split(",").flatMap((row) => wholeNumber("leave-out", row.trim()) ?? []),
      predictors: wholeNumber("predictors", values.predictors),
      cell: wholeNumber("cell", values.cell),
      slice: oneOf("slice", values.slice, ["rows", "whole"]),
      decimal: decimal && (decimal === "point" ? "." : ","),
      metrics: metrics && [...metrics, ...gates.map(({ metric }) => metric)],
    },
  };
}
