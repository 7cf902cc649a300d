import { useState } from "preact/hooks";
import type { Choices } from "../../src/core/choices/choices";
import type { ColumnQuestion } from "../../src/core/report/outcome";
import { guessedRoles, rolesAround, withActual, withPredictedToggled, type Roles } from "../controls/roles";
import { Button } from "../controls/toolkit";
import { CandidateTable } from "./candidate-table";

interface Props {
  question: ColumnQuestion;
  onAnswer: (choices: Choices) => void;
}

function guessesFirst({ candidates }: ColumnQuestion, roles: Roles | undefined) {
  const guessed = roles ? [roles.actual, ...roles.predicted] : [];
  const rank = (name: string) => (guessed.includes(name) ? guessed.indexOf(name) : guessed.length);
  return candidates.toSorted((a, b) => rank(a.name) - rank(b.name));
}

export function ColumnForm({ question, onAnswer }: Props) {
  const guessed = guessedRoles(question);
  const [roles, setRoles] = useState(guessed);
  return (
    <>
      <CandidateTable
        headings={["Actual", "Predicted"]}
        candidates={guessesFirst(question, guessed)}
        inputsOf={({ name }) => [
          <input
            type="radio"
            name="actual"
            aria-label={`Actual: ${name}`}
            checked={name === roles?.actual}
            onChange={() => setRoles(roles ? withActual(roles, name) : rolesAround(question, name))}
          />,
          <input
            type="checkbox"
            aria-label={`Predicted: ${name}`}
            checked={roles?.predicted.includes(name) ?? false}
            disabled={!roles || name === roles.actual}
            onChange={() => setRoles(roles && withPredictedToggled(roles, name))}
          />,
        ]}
      />
      <div class="actions">
        <Button disabled={!roles?.predicted.length} onClick={() => roles && onAnswer(roles)}>
          Evaluate
        </Button>
        {!roles && <span class="muted">Choose the column of actual values first.</span>}
      </div>
      <div class="actions">
        <span class="muted">No predictions yet?</span>
        <Button secondary onClick={() => onAnswer({ fit: {} })}>
          Fit Linear Baseline
        </Button>
      </div>
    </>
  );
}
