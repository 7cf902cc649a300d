/** Which columns hold what. No column has both roles. */
export interface Roles {
  actual: string;
  predicted: string[];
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
  return {
    actual,
    predicted: predicted.includes(column) ? predicted.filter((name) => name !== column) : [...predicted, column],
  };
}
