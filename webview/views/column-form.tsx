import { useState } from "preact/hooks";
import type { Choices } from "../../src/core/choices";
import type { ColumnQuestion } from "../../src/core/outcome";
import { withActual, withPredictedToggled, type Roles } from "../controls/roles";
import { Button } from "../controls/toolkit";

interface Props {
  question: ColumnQuestion;
  onAnswer: (choices: Choices) => void;
}

function guessesFirst({ candidates, guess }: ColumnQuestion) {
  const guessed = [guess.actual, ...guess.predicted];
  const rank = (name: string) => (guessed.includes(name) ? guessed.indexOf(name) : guessed.length);
  return candidates.toSorted((a, b) => rank(a.name) - rank(b.name));
}

/** Where nothing was guessed, the first column left over stands in. */
function firstRoles({ candidates, guess }: ColumnQuestion): Roles {
  const spare = candidates.find(({ name }) => !guess.predicted.includes(name)) ?? candidates[0];
  const actual = guess.actual ?? spare.name;
  return { actual, predicted: guess.predicted.filter((name) => name !== actual) };
}

export function CandidateCell({ name, values }: ColumnQuestion["candidates"][number]) {
  return (
    <th scope="row" title={name}>
      <div class="clipped">{name}</div>
      <div class="clipped muted">{values.join("; ")}</div>
    </th>
  );
}

export function ColumnForm({ question, onAnswer }: Props) {
  const [roles, setRoles] = useState(() => firstRoles(question));
  return (
    <>
      <div class="scroller candidates">
        <table>
          <thead>
            <tr>
              <th class="choice">Actual</th>
              <th class="choice">Predicted</th>
              <th>Column and first values</th>
            </tr>
          </thead>
          <tbody>
            {guessesFirst(question).map(({ name, values }) => (
              <tr key={name}>
                <td class="choice">
                  <input
                    type="radio"
                    name="actual"
                    aria-label={`Actual: ${name}`}
                    checked={name === roles.actual}
                    onChange={() => setRoles(withActual(roles, name))}
                  />
                </td>
                <td class="choice">
                  <input
                    type="checkbox"
                    aria-label={`Predicted: ${name}`}
                    checked={roles.predicted.includes(name)}
                    disabled={name === roles.actual}
                    onChange={() => setRoles(withPredictedToggled(roles, name))}
                  />
                </td>
                <CandidateCell name={name} values={values} />
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      <div class="actions">
        <Button disabled={roles.predicted.length === 0} onClick={() => onAnswer(roles)}>
          Evaluate
        </Button>
        <span class="muted">No predictions yet?</span>
        <Button secondary onClick={() => onAnswer({ fit: {} })}>
          Fit Linear Baseline
        </Button>
      </div>
    </>
  );
}
