import type { ColumnQuestion } from "../../src/core/report/outcome";

/** Which columns hold what. No column has both roles. */
export interface Roles {
  actual: string;
  predicted: string[];
}

/** Two columns get paired for want of others, even a submission's id with its predictions, so that is no guess. */
export function guessedRoles(question: ColumnQuestion): Roles | undefined {
  const { candidates, guess } = question;
  return guess.actual === undefined || candidates.length === 2 ? undefined : rolesAround(question, guess.actual);
}

/** The roles to start from, once the actual column is known. */
export function rolesAround({ candidates, guess }: ColumnQuestion, actual: string): Roles {
  const likely = candidates.length === 2 ? candidates.map(({ name }) => name) : guess.predicted;
  return { actual, predicted: likely.filter((name) => name !== actual) };
}

/** Taking a predicted column as the actual one swaps the two. */
export function withActual({ actual, predicted }: Roles, column: string): Roles {
  return { actual: column, predicted: predicted.map((name) => (name === column ? actual : name)) };
}

/** Taking the actual column as the one prediction swaps the two. */
export function withOnlyPredicted({ actual, predicted }: Roles, column: string): Roles {
  return { actual: column === actual ? predicted[0] : actual, predicted: [column] };
}

export function withPredictedToggled({ actual, predicted }: Roles, column: string): Roles {
  return { actual, predicted: toggled(predicted, column) };
}

export function toggled<Item>(items: Item[], item: Item): Item[] {
  return items.includes(item) ? items.filter((other) => other !== item) : [...items, item];
}
