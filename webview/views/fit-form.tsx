import { useState } from "preact/hooks";
import type { Choices } from "../../src/core/choices";
import type { FitQuestion } from "../../src/core/outcome";
import { toggled } from "../controls/fit-controls";
import { Button } from "../controls/toolkit";
import { CandidateCell } from "./column-form";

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
      <div class="scroller candidates">
        <table>
          <thead>
            <tr>
              <th class="choice">Target</th>
              <th class="choice">Feature</th>
              <th>Column and first values</th>
            </tr>
          </thead>
          <tbody>
            {guessFirst.map(({ name, values, isNumeric }) => (
              <tr key={name}>
                <td class="choice">
                  <input
                    type="radio"
                    name="target"
                    aria-label={`Target: ${name}`}
                    checked={name === target}
                    disabled={!isNumeric}
                    onChange={() => setTarget(name)}
                  />
                </td>
                <td class="choice">
                  <input
                    type="checkbox"
                    aria-label={`Feature: ${name}`}
                    checked={features.includes(name)}
                    disabled={name === target}
                    onChange={() => setTicked(toggled(tickedNow, name))}
                  />
                </td>
                <CandidateCell name={name} values={values} />
              </tr>
            ))}
          </tbody>
        </table>
      </div>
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
