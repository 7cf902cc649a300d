import type { Choices } from "../../src/core/choices/choices";
import type { Matching } from "../../src/core/report/report";
import { useHost } from "../host/host";
import { Field } from "./field";
import { KeyPicker } from "./key-picker";

/** For a report of several files: the columns that their rows are matched on. */
export function KeySelector({ matching, choices }: { matching: Matching | undefined; choices: Choices }) {
  const host = useHost();
  if (!matching?.candidates.length) return null;
  const choose = (key: string | undefined) => host.send({ type: "choose", choices: { ...choices, key } });
  return (
    <Field caption="Key">
      <KeyPicker
        candidates={matching.candidates}
        selected={choices.key ?? matching.key}
        onSelect={choose}
        onCombine={choose}
      />
    </Field>
  );
}
