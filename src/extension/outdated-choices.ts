import type { Choices } from "../core/choices";
import type { Outcome } from "../core/outcome";

export interface Attempt {
  /** The choices that gave the outcome. */
  choices: Choices;
  outcome: Outcome;
}

/** Evaluates with choices made for an earlier version of a table, and guesses afresh if their columns no longer serve. */
export async function evaluateWithOldChoices(
  choices: Choices,
  evaluate: (choices: Choices) => Promise<Outcome>,
): Promise<Attempt> {
  const outcome = await evaluate(choices);
  const { actual, predicted = [], order, series, split, modelColumn, weight, filter = [], ...rest } = choices;
  const named = [
    actual,
    ...predicted,
    order,
    series,
    split,
    modelColumn,
    weight,
    ...filter.map(({ column }) => column),
  ];
  const columns = named.filter((column) => typeof column === "string");
  if (outcome.kind !== "refusal" || (outcome.question?.kind ?? "columns") !== "columns" || columns.length === 0) {
    return { choices, outcome };
  }

  const guessed = await evaluate(rest);
  const note = `The columns chosen earlier (${columns.join(", ")}) no longer fit this file, so they were dropped and the columns guessed again.`;
  return withNote({ choices: rest, outcome: guessed }, note);
}

export function withNote({ choices, outcome }: Attempt, note: string): Attempt {
  if (outcome.kind !== "report") return { choices, outcome };
  const report = { ...outcome.report, notes: [note, ...outcome.report.notes] };
  return { choices, outcome: { kind: "report", report } };
}
