import type { Options } from "../../core/choices/options";
import type { Settled } from "../plan";
import { checkChosenNames, pairsAsChosen } from "./chosen-columns";
import { findModels, type FileModel } from "./file-models";
import { findKeys, type Keys } from "./keys";
import type { NamedFile } from "./named-file";

/** How several files make one table, as far as their previews tell. */
export interface JoinPlan<File extends NamedFile> extends Pick<Options, "key" | "split" | "modelColumn"> {
  models: FileModel<File>[];
  /** The file whose actual values the models are judged against. */
  reference: File;
  keys: Keys;
  /** Those of the joined table's pairs that are wanted. Undefined when the choices leave them to a new guess. */
  choosePairs(
    pairs: Settled["pairs"],
    names: string[],
    isOfTruth: (name: string) => boolean,
  ): Settled["pairs"] | undefined;
}

export async function planJoin<File extends NamedFile>(
  files: File[],
  truth: File | undefined,
  options: Options,
): Promise<JoinPlan<File>> {
  const { key, split, modelColumn } = options;
  const all = truth ? [...files, truth] : files;
  const { models, reference } = await findModels(files, truth, options);
  const scored = models.flatMap(({ actual, predicted }) => (actual && !truth ? [actual, predicted] : predicted));
  return {
    ...{ key, split, modelColumn, models, reference },
    keys: findKeys(all, scored),
    choosePairs(pairs, names, isOfTruth) {
      checkChosenNames(options, names, all, isOfTruth);
      return pairsAsChosen(pairs, options, names);
    },
  };
}
