import { readFileSync } from "node:fs";
import { join } from "node:path";
import { Evaluator } from "../../src/engine/evaluator";

export const FIXTURES = join(import.meta.dirname, "../fixtures");
export const referencePath = (name) => join(FIXTURES, "reference", name);
export const referenceText = (name) => readFileSync(referencePath(name), "utf8");
/** The answers of scikit-learn, SciPy, statsmodels and NumPy. */
export const REFERENCE = JSON.parse(referenceText("expected.json"));

export const evaluatorOf = (content) => new Evaluator({ kind: "bytes", bytes: Buffer.from(content) });
export const evaluate = (content, options = {}) => evaluatorOf(content).evaluate(options);

/** A CSV from columns of equal length. */
export function csv(columns) {
  const values = Object.values(columns);
  return [Object.keys(columns), ...values[0].map((_, row) => values.map((column) => column[row]))].join("\n") + "\n";
}

export const valuesOf = (metrics) => Object.fromEntries(Object.entries(metrics).map(([id, { value }]) => [id, value]));
