import { InputError } from "../../core/report/outcome";
import { counted, placeText, quoted } from "../../core/report/words";
import { standardDeviation, tabulate } from "../../core/statistics/vectors";
import type { Profile } from "../../readers/cells/profile";
import { matched } from "../../readers/tables/matched-table";
import type { JoinPlan } from "../../roles/files/join-plan";
import { matchOnBestKey } from "./best-key";
import { labelConflict, modelLabels } from "./labels";
import { matchByKey, type FilePair, type Match } from "./match-by-key";
import { valuesOf, type OpenedFile } from "./opened-file";

/** Two files may round the same actual values differently, by up to this share of their spread. */
const ROUNDING = 0.01;

/** The first row where two columns differ by more than rounding, or −1. */
export function firstDifference(mine: Float64Array, theirs: Float64Array): number {
  const allowed = ROUNDING * standardDeviation(mine.filter(Number.isFinite));
  return mine.findIndex((value, at) => Number.isFinite(value - theirs[at]) && Math.abs(value - theirs[at]) > allowed);
}

/** A file's actual values, in the row order of the first file. `rows` is absent for that file itself. */
export interface Actuals {
  file: OpenedFile;
  values: Float64Array;
  rows?: Float64Array;
}

/** Where two files' actual values first differ, if they do. */
export function disagreement(both: [Actuals, Actuals]): string | undefined {
  const row = firstDifference(both[0].values, both[1].values);
  if (row < 0) return undefined;
  const places = both.map(
    ({ file, values, rows }) =>
      `${values[row]} on ${placeText(file.store.table.locate(rows?.[row] ?? row))} of ${file.name}`,
  );
  return `the actual value is ${places.join(", and ")}`;
}

/** Where the same position first holds different models, if it does. */
async function modelDisagreement(
  first: OpenedFile,
  other: OpenedFile,
  actual: Float64Array,
  plan: JoinPlan<OpenedFile>,
): Promise<string | undefined> {
  const model = await modelLabels(first, () => actual, plan);
  const theirs = await modelLabels(other, () => actual, plan, model?.column.name);
  if (!theirs) return undefined;
  return model
    ? labelConflict([model, theirs], actual.length, (row) => [row, row])
    : `only ${other.name} has a model for each value of ${quoted(theirs.column.name)}`;
}

/** By key; or by position, but only when both files have actual values and they agree. */
export async function matchFiles(pair: FilePair, actuals?: [Profile, Profile]): Promise<Match> {
  const { first, other, plan } = pair;
  const { keys } = plan;
  if (!actuals) {
    const match = await (plan.key === undefined ? matchOnBestKey(pair) : matchByKey(pair, plan.key));
    if (match) return match;
    const counter = keys.rowNumbers.slice(0, 1).map((name) => ` ${quoted(name)} may only number the rows.`);
    throw new InputError(
      `${first.name} and ${other.name} need a column, such as an id, that tells which rows belong together.${counter.join("")}`,
      keys.question,
    );
  }
  const [mine, theirs] = [await valuesOf(first, actuals[0]), await valuesOf(other, actuals[1])];
  const faultIn = ({ rows }: Match) =>
    disagreement([
      { file: first, values: mine },
      { file: other, values: matched(theirs, rows), rows },
    ]);
  const verify = (match: Match) => {
    const fault = faultIn(match);
    if (!fault) return;
    const message = `Matched on ${quoted(match.key ?? "")}, the files are not about the same cases: ${fault}.`;
    throw new InputError(message, keys.question);
  };
  if (plan.key !== undefined) {
    const match = await matchByKey(pair, plan.key);
    verify(match);
    return match;
  }

  const byPosition: Match = { rows: tabulate(mine.length, (row) => row), notes: [] };
  const positionFault =
    mine.length === theirs.length
      ? (faultIn(byPosition) ?? (await modelDisagreement(first, other, mine, plan)))
      : `they have ${counted(mine.length, "row")} and ${counted(theirs.length, "row")}`;
  try {
    const match = await matchOnBestKey(pair, verify);
    if (match) return match;
  } catch (error) {
    if (!(error instanceof InputError) || positionFault) throw error;
  }
  if (!positionFault) return byPosition;
  throw new InputError(
    `${first.name} and ${other.name} cannot be matched by position: ${positionFault}. They need a key column.`,
    keys.question,
  );
}
