import type { Options } from "../core/choices/options";
import { byRole } from "../core/choices/roles";
import type { Trace } from "../core/choices/trace";
import type { Layout } from "./columns/layout";
import type { Opened } from "./columns/opened";

const ROWS_IN_DIGEST = 500;

/** A hash of some of the first `rows` rows of the first model. */
function digestOf({ pairs: [{ actual, predicted }] }: Layout, rows: number): number {
  const count = Math.min(rows, ROWS_IN_DIGEST);
  const sample = Float64Array.from({ length: 2 * count }, (_, at) => {
    const row = Math.floor(((at >> 1) * rows) / count);
    return (at % 2 ? actual : predicted).values[row] || 0;
  });
  return new Int32Array(sample.buffer).reduce((hash, word) => (Math.imul(hash, 31) + word) | 0, 0);
}

/** `opened` is the source's own table, without a fit's columns. */
export function traceOf({ store }: Opened, layout: Layout, options: Options): Trace {
  const { earlier, fit } = options;
  const { rows } = store.contents;
  const isGuess = options.actual === undefined && !options.predicted?.length;
  const pairs = layout.pairs.map(({ actual, predicted }) => ({ actual: actual.name, predicted: predicted.name }));
  return {
    names: store.table.names,
    pairs: fit ? (earlier?.pairs ?? []) : isGuess ? pairs : [],
    roles: byRole((role) => (options[role] === undefined ? layout[role]?.name : undefined)),
    kept: layout.plan.kept,
    cell: store.table.cell,
    rows,
    digest: digestOf(layout, rows),
    extendsEarlier: !!earlier && earlier.rows < rows && earlier.digest === digestOf(layout, earlier.rows),
  };
}
