import { gather, positionsWhere } from "../../core/data/positions";
import { means, wordsOf } from "../../core/names/names";
import type { ColumnValues } from "../../core/segments/feature";
import { tabulate } from "../../core/statistics/vectors";
import { labelReader } from "../../readers/cells/cell-reader";
import type { Profile } from "../../readers/cells/profile";
import { distinctCount, levelsOf } from "../columns";
import { repeatsActualValues } from "./model-column";

const MAX_VARIANTS = 12;
const MAX_COLUMNS_TRIED = 30;
const MAX_MODELS_TRIED = 20;
const MIN_CASES = 4;

/**
 * A column such as `alpha` or `feature_set`, under whose labels one model of a long table predicts the same cases again.
 * `when` are the columns that say when a forecast was made and for when, if it is one.
 */
export function guessVariantColumn(
  columns: Profile[],
  model: Profile,
  actual: Profile,
  when: Profile[],
): Profile | undefined {
  const rowsOfModels = levelsOf(model)
    .slice(0, MAX_MODELS_TRIED)
    .map((label) => positionsWhere(model.cells.length, (row) => model.cells[row] === label));
  return columns.slice(0, MAX_COLUMNS_TRIED).find((column) => {
    // A horizon, a fold or a seed repeats the cases too, and is the same model.
    if (
      means(wordsOf(column.name), "bookkeeping", "date", "period", "otherDate") ||
      levelsOf(column).length > MAX_VARIANTS
    )
      return false;
    // A label such as "2 wk ahead" only restates the lead.
    if (when.length > 0 && distinctCount([column, ...when]) === distinctCount(when)) return false;
    return rowsOfModels.some((rows) => {
      const { read, levels } = labelReader();
      const codes = tabulate(rows.length, (at) => read(column.cells[rows[at]]));
      const values = gather(actual.values, rows);
      return (
        levels.length > 1 &&
        rows.length >= MIN_CASES * levels.length &&
        new Set(values).size >= MIN_CASES &&
        repeatsActualValues(codes, levels.length, values)
      );
    });
  });
}

/** The model column, with a label such as "ridge, alpha 0.1" for each variant. */
export function withVariants(model: ColumnValues, variant: ColumnValues): ColumnValues {
  const { read, levels } = labelReader();
  const labelAt = ({ values, levels = [] }: ColumnValues, row: number) => levels[values[row]] as string | undefined;
  const values = tabulate(model.values.length, (row) => {
    const [label = "", kind] = [labelAt(model, row), labelAt(variant, row)];
    return read(label && kind !== undefined ? `${label}, ${variant.name} ${kind}` : label);
  });
  return { ...model, values, levels };
}
