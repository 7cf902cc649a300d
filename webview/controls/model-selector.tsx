import type { ModelReport } from "../../src/core/report/report";
import { Dropdown } from "./dropdown";
import { Field } from "./field";

interface Props {
  models: ModelReport[];
  selected: number;
  onSelect: (index: number) => void;
}

export function ModelSelector({ models, selected, onSelect }: Props) {
  if (models.length < 2) return null;
  return (
    <Field caption="Model">
      <Dropdown label="Model" options={models.map(({ name }) => name)} selected={selected} onSelect={onSelect} />
    </Field>
  );
}
