import { means, wordsOf } from "../../core/names/names";

/** A variable in a kernel that may hold actual or predicted values. */
export interface Variable {
  name: string;
  /** Such as "pandas Series". */
  type: string;
  shape: number[];
  /** The rows of a table, or the values of a vector. */
  length: number;
  isTable: boolean;
  /** A frame's first columns. */
  columns: string[];
}

const MOST_PAIRS = 8;

const isPredicted = (name: string) => means(wordsOf(name), "predicted");
const isActual = (name: string) => !isPredicted(name) && means(wordsOf(name), "actual", "likelyActual");
const isHeldOut = (name: string) => means(wordsOf(name), "test", "validation");
const isTraining = (name: string) => means(wordsOf(name), "train");

/** Highest first, and otherwise in the order given. */
function ranked<Item>(items: Item[], score: (item: Item) => number): Item[] {
  return items.toSorted((a, b) => score(b) - score(a));
}

/** Vectors of one length that are named like actual and predicted values, the held-out ones first. */
export function likelyPairs(variables: Variable[]): [actual: Variable, predicted: Variable][] {
  const vectors = variables.filter(({ isTable }) => !isTable);
  const predictions = vectors.filter(({ name }) => isPredicted(name));
  const pairs = vectors
    .filter(({ name }) => isActual(name))
    .flatMap((actual) =>
      predictions
        .filter(({ length }) => length === actual.length)
        .map((predicted): [Variable, Variable] => [actual, predicted]),
    );
  return ranked(
    pairs,
    ([actual, predicted]) => +isHeldOut(actual.name) - +isTraining(actual.name) - +isTraining(predicted.name),
  ).slice(0, MOST_PAIRS);
}

export function tablesByPromise(variables: Variable[]): Variable[] {
  const tables = variables.filter(({ isTable }) => isTable);
  return ranked(tables, ({ columns }) => 2 * +columns.some(isPredicted) + +(columns.length > 0));
}

export function actualVectors(variables: Variable[]): Variable[] {
  const vectors = variables.filter(({ isTable }) => !isTable);
  return ranked(vectors, ({ name }) => (isActual(name) ? 1 + +isHeldOut(name) : 0));
}

export function predictedVectors(variables: Variable[], actual: Variable): Variable[] {
  const others = variables.filter((variable) => !variable.isTable && variable !== actual);
  return ranked(others, ({ name, length }) => 2 * +(length === actual.length) + +isPredicted(name));
}
