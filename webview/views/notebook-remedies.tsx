import type { Choices } from "../../src/core/choices";
import type { CellQuestion, CutQuestion } from "../../src/core/outcome";
import { ActionButton } from "../controls/action-button";
import { ForgetChoices } from "../controls/forget-choices";
import { Button } from "../controls/toolkit";

export function CellForm({ question, onAnswer }: { question: CellQuestion; onAnswer: (choices: Choices) => void }) {
  return (
    <>
      {question.candidates.map(({ cell, description }) => (
        <div key={cell} class="actions">
          <Button onClick={() => onAnswer({ cell })}>{`Cell ${cell}`}</Button>
          <span>{description}</span>
        </div>
      ))}
    </>
  );
}

export function CutRemedies({ question, choices }: { question: CutQuestion; choices: Choices }) {
  const { saveCode, needsKernel } = question;
  return (
    <>
      <p>
        This saves the whole table as a file to evaluate: <code>{saveCode}</code>
      </p>
      <div class="actions">
        {needsKernel && <ActionButton action="startKernel">Start kernel…</ActionButton>}
        <ActionButton action="copyCode" secondary={needsKernel}>
          Copy code
        </ActionButton>
        <ActionButton action="retry" secondary>
          Try again
        </ActionButton>
        <ForgetChoices choices={choices} />
      </div>
    </>
  );
}
