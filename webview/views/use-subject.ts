import type { Subject } from "../host/use-answer";
import { useSaved } from "../host/use-saved";
import type { ReportProps } from "./evaluation";

/** The selected model, kept by name so that it stays selected when others come and go. */
export function useSubject({ report: { models }, state }: ReportProps): [Subject, (index: number) => void] {
  const [name, setName] = useSaved<string | null>("model", null);
  const index = Math.max(
    0,
    models.findIndex((model) => model.name === name),
  );
  return [
    { model: models[index], index, revision: state.revision, superseded: state.progress !== undefined },
    (next) => setName(models[next].name),
  ];
}
