import type { Options } from "../../core/choices/options";
import { aboutFile, InputError } from "../../core/report/outcome";
import type { Profile } from "../../readers/cells/profile";
import { namesakesOf, pairsIn, rolesQuestion, submittedIn, truthFor, type Prediction } from "./file-roles";
import type { NamedFile } from "./named-file";

/** A prediction, and the column that it is judged against. */
export interface FileModel<File extends NamedFile> extends Prediction {
  file: File;
  /** In the truth file, or else in the first file that has actual values. */
  target: Profile;
  /** Only its name makes it a model: it may be a copy of the actual values. */
  isNamesake?: boolean;
}

/** Every file's models, and the file whose actual values they are judged against. */
export async function findModels<File extends NamedFile>(
  files: File[],
  truth: File | undefined,
  options: Options,
): Promise<{ models: FileModel<File>[]; reference: File }> {
  const question = rolesQuestion(files, truth, options);
  const faults: InputError[] = [];
  const pairs: Prediction[][] = [];
  for (const file of files) {
    try {
      pairs.push(await aboutFile(file.name, () => pairsIn(file, options)));
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      faults.push(error);
      pairs.push([]);
    }
  }
  const leading = pairs.findIndex(({ length }) => length > 0);
  if (!truth && leading < 0) throw faults[0];
  const targets = truth?.columns ?? pairs[leading].flatMap(({ actual }) => actual ?? []);
  const targetOf = (prediction: Prediction) =>
    truth
      ? aboutFile(truth.name, () => truthFor(truth, prediction, options, question))
      : (targets.find(({ name }) => [prediction.actual?.name, prediction.predicted.name].includes(name)) ?? targets[0]);

  const models: FileModel<File>[] = [];
  for (const [at, file] of files.entries()) {
    const predictions =
      pairs[at].length > 0
        ? pairs[at]
        : await aboutFile(file.name, () => submittedIn(file, options, targets, question));
    const own: FileModel<File>[] = [];
    for (const prediction of predictions) own.push({ ...prediction, file, target: await targetOf(prediction) });
    models.push(...(truth ? withNamesakes(own, options) : own));
  }
  return { models, reference: truth ?? files[leading] };
}

function withNamesakes<File extends NamedFile>(found: FileModel<File>[], options: Options): FileModel<File>[] {
  const models = new Map(found.map((model) => [model.predicted, model]));
  for (const { file, target, ...prediction } of found) {
    for (const predicted of namesakesOf(file, prediction, target, options))
      if (!models.has(predicted)) models.set(predicted, { file, target, predicted, isNamesake: true });
  }
  return [...models.values()]
    .map((model) => (model.actual && models.has(model.actual) ? { ...model, actual: undefined } : model))
    .sort((a, b) => a.predicted.index - b.predicted.index);
}
