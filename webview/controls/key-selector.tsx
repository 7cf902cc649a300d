import type { Choices } from "../../src/core/choices";
import type { Matching } from "../../src/core/report";
import { useHost } from "../host/host";
import { Field } from "./field";
import { Dropdown } from "./toolkit";

/** For a report of several files: the column that their rows are matched on. */
export function KeySelector({ matching, choices }: { matching: Matching | undefined; choices: Choices }) {
  const host = useHost();
  if (!matching?.candidates.length) return null;
  const shown = choices.key ?? matching.key;
  const options = [...new Set([...matching.candidates, shown])];
  return (
    <Field caption="Key">
      <Dropdown
        label="Key"
        options={options.map((key) => key ?? "position")}
        selected={options.indexOf(shown)}
        onSelect={(index) => host.send({ type: "choose", choices: { ...choices, key: options[index] } })}
      />
    </Field>
  );
}
