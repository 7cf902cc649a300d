import type { KeyQuestion } from "../../core/report/outcome";
import type { Profile } from "../../readers/cells/profile";
import { nameOf } from "../assignments";
import { levelsOf } from "../columns";
import { hasIdWord, isIdentifier } from "../features";
import { guessSeries } from "../guess/series";
import { guessOrderColumn } from "../guess/time";
import { columnNamed, type NamedFile } from "./named-file";

/** What the previews suggest. The whole columns decide. */
export interface Keys {
  /** Those that may name a case, likeliest first. A key of two columns has a comma between their names. */
  ids: string[];
  /** Numbers under a name that tools give to the row's position. */
  rowNumbers: string[];
  /** Columns that need not be keys, but would show that a counter pairs unlike rows. */
  crossChecks: string[];
  question?: KeyQuestion;
}

/** Each is read in full. */
const MAX_TRIED = 4;
const ROW_NUMBER_NAME =
  /^(\(column \d+\)|unnamed.*|level_\d+|\.\.\.\d+|#|x|no?\.?|nr|\W*(row|line|index|idx)[\W_]*(n[or]|num(ber)?|index|idx|names?)?[\W_\d]*)$/i;

const isRowNumber = ({ name, kind }: Profile) => kind === "number" && ROW_NUMBER_NAME.test(name);
const distinctShare = (column: Profile) => levelsOf(column).length / column.cells.length;

/** The series and the time, or a date alone. */
function timeKeys(columns: Profile[]): string[] {
  const order = guessOrderColumn(columns);
  if (!order) return [];
  const others = columns.filter((column) => column !== order);
  const series = guessSeries(others, [order], []);
  return series.length > 0 ? [nameOf([...series, order])] : order.kind === "text" ? [order.name] : [];
}

/** From the columns that all files have, apart from the scored ones. */
export function findKeys(files: NamedFile[], scored: Profile[]): Keys {
  const shared = files[0].columns.filter(
    (column) => !scored.includes(column) && files.every((file) => columnNamed(file, column.name)),
  );
  const named = shared.filter((column) => !isRowNumber(column));
  const isUnique = (column: Profile) => distinctShare(column) === 1 && (column.kind === "text" || isIdentifier(column));
  const inEachFile = files.map((file) =>
    named.flatMap(({ name }) => [columnNamed(file, name) ?? []].flat().map((column) => ({ ...column, name }))),
  );
  const times = inEachFile.flatMap(timeKeys);
  const byDistinctShare = named.toSorted((a, b) => distinctShare(b) - distinctShare(a));
  const names = (columns: Profile[]) => columns.map(({ name }) => name);
  const ids = [
    ...new Set([
      ...times.filter((key) => key.includes(",")),
      ...names(byDistinctShare.filter((column) => hasIdWord(column) && distinctShare(column) > 0.5)),
      ...names(named.filter((_, at) => inEachFile.some((columns) => isUnique(columns[at])))),
      ...times,
      ...names(byDistinctShare.filter(hasIdWord)),
    ]),
  ];
  const crossChecks = byDistinctShare.filter(
    (column) =>
      ids.includes(column.name) ||
      (distinctShare(column) > 0.5 && (column.kind === "text" || column.values.every(Number.isInteger))),
  );
  const candidates = [...new Set([...ids, ...names(shared)])];
  return {
    ids: ids.slice(0, MAX_TRIED),
    rowNumbers: names(shared.filter(isRowNumber)).slice(0, MAX_TRIED),
    crossChecks: [...new Set([...times, ...names(crossChecks)])].slice(0, MAX_TRIED),
    question: candidates.length > 0 ? { kind: "key", candidates } : undefined,
  };
}
