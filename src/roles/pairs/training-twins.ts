import { means, wordsOf } from "../../core/names/names";

interface NamedModel {
  name: string;
  actual: { name: string };
  predicted: { name: string };
}

const columnWords = ({ actual, predicted }: NamedModel) => [...wordsOf(actual.name), ...wordsOf(predicted.name)];

export function isNamedAsHeldOut(model: NamedModel): boolean {
  return (
    means(columnWords(model), "test", "validation") || /\b(oof|cv)\b/i.test(model.predicted.name.replaceAll("_", " "))
  );
}

/** The same model on its training rows: `train_pred` for `test_pred`. */
export function trainingTwin<Model extends NamedModel>(model: Model, all: Model[]): Model | undefined {
  const subject = ({ name }: Model) =>
    wordsOf(name)
      .filter((word) => !means([word], "train", "test", "validation"))
      .map(({ text }) => text)
      .join();
  return all.find((other) => means(columnWords(other), "train") && subject(other) === subject(model));
}
