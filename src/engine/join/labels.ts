import type { RoleChoices } from "../../core/choices/choices";
import { InputError } from "../../core/report/outcome";
import { placeText, quoted } from "../../core/report/words";
import type { Profile } from "../../readers/cells/profile";
import type { JoinPlan } from "../../roles/files/join-plan";
import { columnNamed } from "../../roles/files/named-file";
import { modelColumnCandidates, namesModels } from "../../roles/guess/model-column";
import { guessSplitColumn, splitKindOf } from "../../roles/guess/split";
import { asLabels, type LoadedColumn } from "../columns/wanted";
import type { OpenedFile } from "./opened-file";

// A joined table has one split column and one model column, which must then be true of every file.

/** A file's split or model column. */
export interface Labels {
  file: OpenedFile;
  column: LoadedColumn;
}

const labelAt = ({ column }: Labels, row: number): string => column.levels?.[column.values[row]] ?? "";

async function labelsIn(file: OpenedFile, profiles: (Profile | undefined)[]): Promise<Labels[]> {
  const wanted = profiles.filter((profile) => profile !== undefined).map(asLabels);
  return (await file.store.atRows(wanted, undefined)).map((column) => ({ file, column }));
}

/** `cases` has the same number for the rows of one case: its actual value, or a code for its key. */
export async function modelLabels(
  file: OpenedFile,
  cases: () => Float64Array,
  { modelColumn }: JoinPlan<OpenedFile>,
  nameElsewhere?: string,
): Promise<Labels | undefined> {
  if (modelColumn === null) return undefined;
  const named = columnNamed(file, modelColumn ?? nameElsewhere);
  if (named) return (await labelsIn(file, [named]))[0];
  const candidates = await labelsIn(file, modelColumnCandidates(file.columns).slice(0, 2));
  return candidates.find(({ column }) => namesModels(column, cases()));
}

/** Where two files first label the same case differently, if they do. `rowsAt` gives each case's row in both. */
export function labelConflict(
  both: [Labels, Labels],
  cases: number,
  rowsAt: (at: number) => [number, number],
  meaningOf: (label: string, columnName: string) => string | undefined = (label) => label,
): string | undefined {
  const meanings = both.map(({ column }) => column.levels?.map((level) => meaningOf(level, column.name)) ?? []);
  for (let at = 0; at < cases; at++) {
    const rows = rowsAt(at);
    const [mine, theirs] = both.map(({ column }, side) => meanings[side][column.values[rows[side]]]);
    if (!mine || !theirs || mine === theirs) continue;
    const places = both.map((labels, side) => {
      const { name, store } = labels.file;
      return `${quoted(labelAt(labels, rows[side]))} on ${placeText(store.table.locate(rows[side]))} of ${name}`;
    });
    return `${quoted(both[0].column.name)} is ${places.join(", and ")}`;
  }
  return undefined;
}

/** Refuses files that split the same cases differently. */
export async function checkSplits(
  first: OpenedFile,
  matches: Map<OpenedFile, { rows: Float64Array }>,
  split: RoleChoices["split"],
): Promise<void> {
  if (split === null) return;
  const splits: Labels[] = [];
  for (const file of [first, ...matches.keys()])
    splits.push(...(await labelsIn(file, [columnNamed(file, split) ?? guessSplitColumn(file.columns)])));
  const leading = splits.shift();
  if (!leading) return;
  const length = first.store.contents.rows;
  const rowIn = ({ file }: Labels, row: number) => matches.get(file)?.rows[row] ?? row;
  for (const other of splits) {
    const rowsAt = (row: number): [number, number] => [rowIn(leading, row), rowIn(other, row)];
    const conflict = labelConflict([leading, other], length, rowsAt, splitKindOf);
    if (conflict)
      throw new InputError(
        `The files split their rows differently: ${conflict}. Give them the same split, or evaluate each alone.`,
      );
  }
}
