import type { Choices } from "../../src/core/choices/choices";
import type { CellQuestion, CutQuestion, PairingQuestion, SliceQuestion } from "../../src/core/report/outcome";
import { ActionButton } from "../controls/action-button";
import { ForgetChoices } from "../controls/forget-choices";
import { Button } from "../controls/toolkit";

interface Reading {
  label: string;
  description: string;
  choices: Choices;
}

const READINGS: Record<"slice" | "pairing", Reading[]> = {
  slice: [
    {
      label: "Only these rows",
      description: "They are a set of their own, such as a hold-out.",
      choices: { slice: "rows" },
    },
    { label: "The whole table", description: "They are a preview of it.", choices: { slice: "whole" } },
  ],
  pairing: [
    {
      label: "By position",
      description: "The first with the first, as scikit-learn does.",
      choices: { pairing: "position" },
    },
    { label: "By label", description: "Those with the same label, as pandas does.", choices: { pairing: "label" } },
  ],
};

function readingsOf(question: Props["question"]): Reading[] {
  if (question.kind !== "cell") return READINGS[question.kind];
  return question.candidates.map(({ cell, description }) => ({
    label: `Cell ${cell}`,
    description,
    choices: { cell },
  }));
}

interface Props {
  question: CellQuestion | SliceQuestion | PairingQuestion;
  onAnswer: (choices: Choices) => void;
}

export function ReadingForm({ question, onAnswer }: Props) {
  return (
    <>
      {readingsOf(question).map(({ label, description, choices }) => (
        <div key={label} class="actions">
          <Button onClick={() => onAnswer(choices)}>{label}</Button>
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
