import { useState } from "preact/hooks";
import type { Choices } from "../../src/core/choices/choices";
import type { FitQuestion } from "../../src/core/report/outcome";
import { toggled } from "../controls/roles";
import { Button } from "../controls/toolkit";
import { CandidateTable } from "./candidate-table";

interface Props {
  question: FitQuestion;
  choices: Choices;
  onAnswer: (choices: Choices) => void;
}

export function FitForm({ question: { candidates, guess }, choices: { fit }, onAnswer }: Props) {
  const [target, setTarget] = useState(guess);
  // Undefined until a box is touched, which leaves the choice to the fit: it sees whole columns.
  const [ticked, setTicked] = useState(fit?.features);
  const tickedNow = ticked ?? candidates.filter(({ isUsable }) => isUsable).map(({ name }) => name);
  const features = candidates.map(({ name }) => name).filter((name) => name !== target && tickedNow.includes(name));
  const guessFirst = candidates.toSorted((a, b) => +(b.name === guess) - +(a.name === guess));
  return (
    <>
      <CandidateTable
        headings={["Target", "Feature"]}
        candidates={guessFirst}
        inputsOf={({ name, isNumeric }) => [
          <input
            type="radio"
            name="target"
            aria-label={`Target: ${name}`}
            checked={name === target}
            disabled={!isNumeric}
            onChange={() => setTarget(name)}
          />,
          <input
            type="checkbox"
            aria-label={`Feature: ${name}`}
            checked={features.includes(name)}
            disabled={name === target}
            onChange={() => setTicked(toggled(tickedNow, name))}
          />,
        ]}
      />
      <div class="actions">
        <Button
          disabled={features.length === 0}
          onClick={() => onAnswer({ fit: { ...fit, target, features: ticked && features } })}
        >
          Fit
        </Button>
        {(fit?.testShare ?? fit?.seed) !== undefined && (
          <Button secondary onClick={() => onAnswer({ fit: { target, features: ticked && features } })}>
            Fit with the usual split
          </Button>
        )}
        <Button secondary onClick={() => onAnswer({ fit: undefined })}>
          Evaluate predictions instead
        </Button>
      </div>
    </>
  );
}
