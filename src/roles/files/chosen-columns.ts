import type { Options } from "../../core/choices/options";
import { InputError, MissingColumnError } from "../../core/report/outcome";
import { listed, quoted } from "../../core/report/words";
import type { Settled } from "../plan";
import { asTruth, withoutTruth } from "./file-roles";
import { columnNamed, type NamedFile } from "./named-file";

/** `names` are the joined table's. A truth file is the last of `files`. */
export function checkChosenNames(
  { actual, predicted = [] }: Options,
  names: string[],
  files: NamedFile[],
  isOfTruth: (name: string) => boolean,
): void {
  const unknown = [actual ?? [], predicted]
    .flat()
    .find((name) => !names.includes(name) && !files.some((file) => columnNamed(file, withoutTruth(name))));
  if (unknown !== undefined)
    throw new MissingColumnError(
      unknown,
      `No file has a column ${quoted(unknown)}. The joined columns are ${listed(names.map(quoted), 40)}.`,
    );
  const misplaced = predicted.find(
    (name) => isOfTruth(name) && !files.slice(0, -1).some((file) => columnNamed(file, name)),
  );
  if (misplaced !== undefined)
    throw new InputError(`${quoted(misplaced)} is a column of the truth file, so it cannot be a prediction.`);
}

/** Options may name the joined table's columns, as the editor's dropdowns do, and not those of a file. */
export function pairsAsChosen(
  pairs: Settled["pairs"],
  { actual, predicted = [] }: Options,
  names: string[],
): Settled["pairs"] | undefined {
  const isGuessedActual =
    actual === undefined ||
    !names.includes(actual) ||
    pairs.some((pair) => [actual, asTruth(actual)].includes(pair.actual));
  if (!isGuessedActual) {
    // A new guess at the predictions could take one of the truth file's columns.
    const others = pairs.filter((pair) => pair.predicted !== actual).map((pair) => ({ ...pair, actual }));
    if (predicted.length > 0) return undefined;
    if (others.length > 0) return others;
    throw new InputError(`${quoted(actual)} holds the only predictions, so it cannot be the actual values.`);
  }
  const chosen = pairs.filter((pair) => predicted.includes(pair.predicted));
  if (chosen.length === 0) return pairs;
  const others = predicted.filter((name) => names.includes(name) && !chosen.some((pair) => pair.predicted === name));
  return [...chosen, ...others.map((name) => ({ actual: chosen[0].actual, predicted: name }))];
}
