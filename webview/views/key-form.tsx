import { useState } from "preact/hooks";
import type { Choices } from "../../src/core/choices/choices";
import type { KeyQuestion } from "../../src/core/report/outcome";
import { Field } from "../controls/field";
import { KeyPicker } from "../controls/key-picker";
import { Button } from "../controls/toolkit";

export function KeyForm({ question, onAnswer }: { question: KeyQuestion; onAnswer: (choices: Choices) => void }) {
  const [key, setKey] = useState(question.candidates.at(0));
  return (
    <div class="actions">
      <Field caption="Match rows on">
        <KeyPicker
          candidates={question.candidates}
          selected={key}
          onSelect={setKey}
          onCombine={(combined) => onAnswer({ key: combined })}
        />
      </Field>
      <Button onClick={() => onAnswer({ key })}>Evaluate</Button>
    </div>
  );
}
