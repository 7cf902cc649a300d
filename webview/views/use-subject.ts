import { shownModel } from "../../src/format/overview";
import { ROLE_NAMES } from "../../src/format/roles";
import { useHost } from "../host/host";
import type { Subject } from "../host/use-answer";
import type { ReportProps } from "./evaluation";

/** The shown model, and the way to pick another for every view of the source. */
export function useSubject({ report, state }: ReportProps): [Subject, (index: number) => void] {
  const host = useHost();
  const { models, columns, filter, fit } = report;
  const index = shownModel(report, state.model);
  const { name, actual, predicted, split, rows } = models[index];
  const roles = ROLE_NAMES.map((role) => columns[role]);
  return [
    {
      model: models[index],
      index,
      columns,
      identity: JSON.stringify([name, actual, predicted, split, rows, roles, filter, fit?.features]),
      previous: state.previous,
      isStale: state.staleBecause !== undefined,
      rowTarget: state.rowTarget,
      revision: state.revision,
      superseded: state.progress !== undefined,
    },
    (picked) => host.send({ type: "selectModel", model: models[picked].name }),
  ];
}
