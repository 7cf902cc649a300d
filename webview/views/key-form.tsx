import { useState } from "preact/hooks";
import type { Choices } from "../../src/core/choices";
import type { KeyQuestion } from "../../src/core/outcome";
import { Field } from "../controls/field";
import { Button, Dropdown } from "../controls/toolkit";

export function KeyForm({ question, onAnswer }: { question: KeyQuestion; onAnswer: (choices: Choices) => void }) {
  const [selected, select] = useState(0);
  return (
    <div class="actions">
      <Field caption="Match rows on">
        <Dropdown label="Key" options={question.candidates} selected={selected} onSelect={select} />
      </Field>
      <Button onClick={() => onAnswer({ key: question.candidates[selected] })}>Evaluate</Button>
    </div>
  );
}
