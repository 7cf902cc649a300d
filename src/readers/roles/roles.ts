import type { Options } from "../../core/choices";
import { InputError, type ColumnQuestion } from "../../core/outcome";
import { listed, quoted } from "../../core/words";
import type { Profile } from "../profile";
import { findCandidates } from "./candidates";
import { means, wordsOf } from "./names";
import type { Pair } from "./pair-score";
import { pairColumns } from "./pairing";

export interface Roles {
  pairs: { actual: Profile; predicted: Profile }[];
  /** One sentence on what was chosen, and why. */
  reason: string;
}

const PREVIEW_VALUES = 5;
const names = (columns: Profile[], limit?: number) =>
  listed(
    [...new Set(columns)].map(({ name }) => quoted(name)),
    limit,
  );

export function columnQuestion(columns: Profile[], pairs: Roles["pairs"] = []): ColumnQuestion | undefined {
  const numeric = columns.filter(({ kind }) => kind === "number");
  if (numeric.length < 2) return undefined;
  const actual = pairs.at(0)?.actual;
  return {
    kind: "columns",
    candidates: numeric.map(({ name, cells }) => ({ name, values: cells.filter(Boolean).slice(0, PREVIEW_VALUES) })),
    guess: {
      actual: actual?.name,
      predicted: pairs.filter((pair) => pair.actual === actual).map(({ predicted }) => predicted.name),
    },
  };
}

export function findColumn(columns: Profile[], name: string): Profile {
  const loose = (text: string) => text.trim().normalize().toLowerCase();
  const alike = columns.filter((column) => loose(column.name) === loose(name));
  const found = columns.find((column) => column.name === name) ?? (alike.length === 1 ? alike[0] : undefined);
  if (found) return found;
  throw new InputError(
    `There is no column ${quoted(name)}. The columns are ${names(columns, 40)}.`,
    columnQuestion(columns),
  );
}

/** Decides which columns are actual values and which predict them. Throws the question when it cannot tell. */
export function chooseRoles(columns: Profile[], options: Options): Roles {
  const actual = options.actual === undefined ? undefined : findColumn(columns, options.actual);
  const predicted = options.predicted?.length
    ? [...new Set(options.predicted.map((name) => findColumn(columns, name)))]
    : undefined;
  const chosen = [...(actual ? [actual] : []), ...(predicted ?? [])];
  if (actual && predicted?.includes(actual)) {
    throw new InputError(
      `${quoted(actual.name)} cannot be both the actual and the predicted column.`,
      columnQuestion(columns),
    );
  }
  const text = chosen.find(({ kind }) => kind === "text");
  if (text) throw new InputError(`${describeText(text)}.`, columnQuestion(columns));

  const candidates = findCandidates(columns, options.conventions ?? {}, chosen);
  const { pairs, isSure } = pairColumns(
    candidates,
    candidates.find(({ column }) => column === actual),
    predicted && candidates.filter(({ column }) => predicted.includes(column)),
  );
  const roles = pairs.map((pair) => ({ actual: pair.actual.column, predicted: pair.predicted.column }));
  const unusable =
    unusableNamedColumn(columns, actual ? [] : pairs.filter(({ actualName }) => actualName < 2.5), "actual") ??
    unusableNamedColumn(
      columns,
      predicted ? [] : pairs.filter(({ predictedName }) => predictedName < 2.5),
      "predicted",
    );
  if (isSure && !unusable)
    return { pairs: roles, reason: explain(pairs, actual !== undefined, predicted !== undefined) };
  throw new InputError(whyUnsure(columns, pairs, unusable), columnQuestion(columns, roles));
}

/** A column that is named for a role but has no numbers. While there is one, no stand-in is taken unasked. */
function unusableNamedColumn(
  columns: Profile[],
  standIns: unknown[],
  role: "actual" | "predicted",
): Profile | undefined {
  if (standIns.length === 0) return undefined;
  return columns.find(({ kind, name }) => {
    const words = kind === "number" ? [] : wordsOf(name);
    const isNamed =
      means(words, role) ||
      (role === "actual" && words.length === 1 && means(words, "likelyActual") && kind === "empty");
    return isNamed && !means(words, "bookkeeping", "derived");
  });
}

function describeText({ name, cells }: Profile): string {
  return `${quoted(name)} holds text such as ${quoted(cells.findLast(Boolean) ?? "")}, not numbers`;
}

function whyUnsure(columns: Profile[], pairs: Pair[], unusable?: Profile): string {
  const numeric = columns.filter(({ kind }) => kind === "number");
  const named =
    unusable ?? unusableNamedColumn(columns, columns, "predicted") ?? unusableNamedColumn(columns, columns, "actual");
  const lack = !named
    ? ""
    : named.kind === "empty"
      ? `${quoted(named.name)} has no values. `
      : `${describeText(named)}. `;
  const isIndex = ({ name }: Profile) => name === "(column 1)" || means(wordsOf(name), "bookkeeping");
  const quantities = numeric.filter((column) => !isIndex(column));
  if (numeric.length === 0) {
    return `${lack}No column holds numbers. Regression needs numeric actual and predicted values; class labels need classification metrics.`;
  }
  if (numeric.length === 1 || quantities.length === 1) {
    const only = quoted((quantities[0] ?? numeric[0]).name);
    return `${lack}Only ${only} holds values to score. The table needs a column of actual values and one of predicted values.`;
  }
  const hasPrediction = pairs.some(({ predictedName }) => predictedName >= 2.5);
  const hasActual = pairs.some(({ actualName }) => actualName >= 2.5);
  if (hasPrediction === hasActual)
    return `${lack}It is not clear which column holds the actual values and which the predictions.`;
  return `${lack}It is not clear which column holds the ${hasActual ? "predictions" : "actual values"}, if any does.`;
}

function explain(pairs: Pair[], isActualChosen: boolean, isPredictedChosen: boolean): string {
  const why = (isChosen: boolean, role: "actual" | "predicted") => {
    if (isChosen) return "as chosen";
    if (pairs.every((pair) => pair[role].convention)) return "by your column settings";
    if (pairs.every((pair) => pair[`${role}Name`] >= 2.5 || pair.sharesSubject)) return "by name";
    return role === "actual" ? "as the column that the predictions track" : "by name and by tracking the actual values";
  };
  const [actual, predicted] = (["actual", "predicted"] as const).map((role) =>
    names(
      pairs.map((pair) => pair[role].column),
      4,
    ),
  );
  return `Actual: ${actual}, ${why(isActualChosen, "actual")}. Predicted: ${predicted}, ${why(isPredictedChosen, "predicted")}.`;
}
