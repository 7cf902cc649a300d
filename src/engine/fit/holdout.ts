import type { FitChoice } from "../../core/choices/choices";
import { latestHoldout, stratifiedHoldout, type Holdout } from "../../core/regression/partition";
import { InputError } from "../../core/report/outcome";
import { quoted } from "../../core/report/words";
import type { ColumnValues } from "../../core/segments/feature";
import type { LoadedColumn } from "../columns/wanted";
import { splitRows } from "../select/splits";

const DEFAULT_TEST_SHARE = 0.2;
const DEFAULT_SEED = 1;

export interface Division extends Holdout {
  /** Every part that has rows, by its label. Empty when all rows are fitted and scored. */
  parts: { name: string; rows: Uint32Array }[];
  /** How the rows were divided, as a sentence. */
  reason: string;
}

export function divideRows(
  rows: Uint32Array,
  { target, split, order }: { target: LoadedColumn; split?: LoadedColumn; order?: ColumnValues },
  { testShare = DEFAULT_TEST_SHARE, seed = DEFAULT_SEED }: Pick<FitChoice, "testShare" | "seed">,
): Division {
  if (!(testShare >= 0 && testShare < 1))
    throw new InputError(`The test share must be at least 0 and under 1, not ${testShare}.`);
  if (testShare === 0 || rows.length === 0) {
    const reason = "No rows are held out, so the metrics flatter the model.";
    return { train: rows, test: new Uint32Array(), parts: [], reason };
  }
  if (split) return byColumn(rows, split);
  const { train, test } = order
    ? latestHoldout(rows, order.values, testShare)
    : stratifiedHoldout(rows, target.values, testShare, seed);
  const reason = order
    ? `The latest rows by ${quoted(order.name)} are held out.`
    : `The test rows are drawn across the target's range, with seed ${seed}.`;
  return { train, test, parts: Object.entries({ test, train }).map(([name, rows]) => ({ name, rows })), reason };
}

function byColumn(rows: Uint32Array, split: LoadedColumn): Division {
  const parts = splitRows(rows, split);
  const train = parts.find(({ name }) => name === "train");
  if (!train) {
    throw new InputError(
      `${quoted(split.name)} marks no complete row for training. Give a test share to split the rows afresh.`,
    );
  }
  const test = parts[0] === train ? new Uint32Array() : parts[0].rows;
  const caveat = test.length === 0 ? " It holds no complete row out, so the metrics flatter the model." : "";
  return { train: train.rows, test, parts, reason: `The training rows are marked in ${quoted(split.name)}.${caveat}` };
}
