import { Evaluator } from "../../src/engine/evaluator";

const named = ([name, text]) => ({ name, source: { kind: "bytes", bytes: Buffer.from(text) } });

/** Each file's text, under its name. */
export const joinedInput = ({ truth, ...files }) => ({
  kind: "joined",
  predictions: Object.entries(files).map(named),
  truth: truth && named(["truth.csv", truth]),
});

export const joined = (files, options = {}) => new Evaluator(joinedInput(files)).evaluate(options);

export const maes = ({ models }) => Object.fromEntries(models.map(({ name, metrics }) => [name, metrics.mae.value]));
