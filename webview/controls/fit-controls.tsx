import type { Choices, FitChoice } from "../../src/core/choices/choices";
import type { FitReport } from "../../src/core/report/fit-report";
import type { Report } from "../../src/core/report/report";
import { counted } from "../../src/format/numbers";
import { useHost } from "../host/host";
import { ActionButton } from "./action-button";
import { Checklist } from "./column-checklist";
import { Dropdown } from "./dropdown";
import { Field } from "./field";
import { NumberField } from "./number-field";
import { toggled } from "./roles";
import { Checkbox } from "./toolkit";

interface Props {
  report: Report;
  choices: Choices;
}

/** Stands in for the choice of actual and predicted columns while a fit makes the predictions. */
export function FitControls({ report: { columns }, fit, choices }: Props & { fit: FitReport }) {
  const host = useHost();
  const choose = (change: FitChoice) =>
    host.send({ type: "choose", choices: { ...choices, fit: { ...choices.fit, ...change } } });
  const offered = columns.all.filter((name) => name !== fit.target && name !== columns.split);
  const features = choices.fit?.features ?? fit.features;
  const testShare = choices.fit?.testShare;
  return (
    <>
      <Field caption="Target">
        <Dropdown
          label="Target"
          options={columns.numeric}
          selected={columns.numeric.indexOf(fit.target)}
          onSelect={(index) => choose({ target: columns.numeric[index], features: undefined })}
        />
      </Field>
      <Field caption="Features">
        <Checklist
          label="Features"
          summary={counted(features.length, "column")}
          listLabel="Columns to fit"
          columns={offered}
          checked={features}
          onToggle={(name) => choose({ features: offered.filter((other) => toggled(features, name).includes(other)) })}
        />
      </Field>
      <NumberField
        label="Test %"
        value={testShare && Math.round(100 * testShare)}
        max={99}
        whole
        placeholder={String(Math.round((100 * fit.testRows) / (fit.trainRows + fit.testRows)))}
        hint="Enter a whole number from 0 to 99."
        onChange={(percent) => choose({ testShare: percent && percent / 100 })}
      />
      <ActionButton secondary action="savePredictions">
        Save Predictions
      </ActionButton>
    </>
  );
}

/** Offered only when the table has one target, one row for each case, and a column to spare. */
export function BaselineToggle({ report: { columns, models }, choices }: Props) {
  const host = useHost();
  const hasOneTarget = models.every(({ actual }) => actual === models[0].actual);
  const taken = [
    columns.split,
    columns.order,
    columns.weight,
    ...models.flatMap((model) => [model.actual, model.predicted]),
  ];
  if (!hasOneTarget || columns.modelColumn !== undefined || columns.all.every((name) => taken.includes(name)))
    return null;
  return (
    <Checkbox
      label="Compare with a linear baseline"
      checked={choices.baseline ?? false}
      onChange={(isOn) => host.send({ type: "choose", choices: { ...choices, baseline: isOn || undefined } })}
    />
  );
}
