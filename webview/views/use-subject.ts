import type { Subject } from "../host/use-answer";
import { useSavedOption } from "../host/use-saved";
import type { ReportProps } from "./evaluation";

/** The selected model, kept by name so that it stays selected when others come and go. */
export function useSubject({ report: { models, columns }, state }: ReportProps): [Subject, (index: number) => void] {
  const [index, select] = useSavedOption(
    "model",
    models.map(({ name }) => name),
  );
  return [
    {
      model: models[index],
      index,
      columns,
      previous: state.previous,
      isStale: state.staleBecause !== undefined,
      rowTarget: state.rowTarget,
      revision: state.revision,
      superseded: state.progress !== undefined,
    },
    select,
  ];
}
