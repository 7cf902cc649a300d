import { csv } from "./evaluate";
import { seeded, times } from "./random";

/** The mean and spread of each target. */
const TARGETS = [
  [50, 12],
  [900, 200],
  [-3, 1.5],
];
const MODEL_KINDS = ["good", "fair", "bad", "wild", "biased"];

/**
 * A table from a header such as `price:y,rooms,.pred:good`, with the pairs of columns that it should be scored by.
 * After the colon comes how the column behaves (an unrelated feature by default), with 2 or 3 for another target,
 * and `<` or `>` to fill only the first or last rows. `=a/b` deals labels out, and `@a/b` repeats the cases for each.
 */
export function simulate(header, { rows = 80, seed = 1 } = {}) {
  const { normal, uniform } = seeded(seed);
  const columns = header.split(",").map((entry) => {
    const [name, behaviour = "feature"] = entry.split(":");
    const [, kind, target, part, labels] = /^([a-z]+|[=@])([23]?)([<>]?)(.*)$/.exec(behaviour);
    return { name, kind, target: (target || 1) - 1, part, labels: labels.split("/") };
  });
  const models = columns.find(({ kind }) => kind === "@")?.labels;
  const cases = TARGETS.map(() => times(rows, () => ({ z: normal(), miss: normal(0, 0.3) })));

  const fill = ({ kind, target, part, labels }, at) => {
    const [mean, spread] = TARGETS[target];
    const scaled = (z) => mean + spread * z;
    const isFirst = !columns.slice(0, at).some((other) => MODEL_KINDS.includes(other.kind) && other.target === target);
    const size = [0.01, 3e4, 1e6, 0.2][at % 4];
    return times(rows * (models?.length ?? 1), (row) => {
      const { z, miss } = cases[target][row % rows];
      const [y, centre] = [+scaled(z).toFixed(2), 0.9 * z + miss];
      const behaviours = {
        y: () => y,
        year: () => 1930 + row,
        good: () => scaled(isFirst && row < rows ? centre : 0.9 * z + normal(0, 0.35)),
        fair: () => scaled(0.35 * z + normal(0, 0.45)),
        bad: () => scaled(normal(0, 0.4)),
        biased: () => scaled(z + 1 + normal(0, 0.4)),
        wild: () => scaled(normal(4, 6)),
        dated: () => 1930 + row + normal(0, 6),
        feature: () => (size * uniform(1, 9)).toPrecision(4),
        alike: () => scaled(normal()).toFixed(1),
        related: () => scaled(0.8 * z + normal(0.2, 0.6)).toFixed(1),
        error: () => y - scaled(centre),
        abs: () => Math.abs(y - scaled(centre)),
        sd: () => spread * uniform(0.2, 0.4),
        low: () => scaled(centre - uniform(0.4, 0.6)),
        mid: () => scaled(centre + normal(0, 0.03)),
        high: () => scaled(centre + uniform(0.4, 0.6)),
        log: () => Math.log(y),
        logged: () => Math.log(scaled(centre)),
        copy: () => y,
        id: () => row % rows,
        count: () => Math.floor(uniform(1, 6)),
        text: () => `item ${row % rows}`,
        empty: () => "",
        "=": () => labels[Math.floor((row % rows) / (rows / labels.length))],
        "@": () => labels[Math.floor(row / rows)],
      };
      return part && row < 0.7 * rows !== (part === "<") ? "" : behaviours[kind]();
    });
  };

  const pairs = columns
    .filter(({ kind }) => MODEL_KINDS.includes(kind) || kind === "dated")
    .flatMap((model) => {
      const actual = columns.find(
        ({ kind, target, part }) =>
          ["y", "year"].includes(kind) && target === model.target && (!part || part === model.part),
      );
      return actual ? (models ?? [model.name]).map((name) => `${actual.name} ~ ${name}`) : [];
    });
  const values = columns.map(fill);
  const body = csv(values).replace(/^.*/, "");
  return { text: columns.map(({ name }) => name).join() + body, pairs };
}
