import type { Choices } from "../../src/core/choices/choices";
import type { Report } from "../../src/core/report/report";
import { useHost } from "../host/host";
import type { Subject } from "../host/use-answer";
import { ColumnChecklist } from "./column-checklist";
import { Dropdown } from "./dropdown";
import { Field } from "./field";
import { withActual, withOnlyPredicted, withPredictedToggled, type Roles } from "./roles";

interface Props {
  report: Report;
  subject: Subject;
  choices: Choices;
}

/** The columns behind the subject and its rivals, or those being evaluated in their place. */
function currentRoles({ report, subject: { model, superseded }, choices: { actual, predicted } }: Props): Roles {
  if (superseded && actual !== undefined && predicted) return { actual, predicted };
  const rivals = report.models.filter(
    (other) => other.actual === model.actual && other.name !== report.baseline?.model,
  );
  return { actual: model.actual, predicted: [...new Set(rivals.map((rival) => rival.predicted))] };
}

export function ColumnControls(props: Props) {
  const host = useHost();
  const roles = currentRoles(props);
  const columns = [...new Set([...props.report.columns.numeric, roles.actual, ...roles.predicted])];
  // Both roles are sent, so that a new guess cannot move the one that the user left alone.
  const choose = (next: Roles) => host.send({ type: "choose", choices: { ...props.choices, ...next } });

  return (
    <>
      <Field caption="Actual">
        <Dropdown
          label="Actual"
          options={columns}
          selected={columns.indexOf(roles.actual)}
          onSelect={(index) => choose(withActual(roles, columns[index]))}
        />
      </Field>
      <Field caption="Predicted">
        {roles.predicted.length === 1 && (
          <Dropdown
            label="Predicted"
            options={columns}
            selected={columns.indexOf(roles.predicted[0])}
            onSelect={(index) => choose(withOnlyPredicted(roles, columns[index]))}
          />
        )}
        {columns.length > 2 && (
          <ColumnChecklist
            columns={columns.filter((column) => column !== roles.actual)}
            checked={roles.predicted}
            onToggle={(column) => choose(withPredictedToggled(roles, column))}
          />
        )}
      </Field>
    </>
  );
}
