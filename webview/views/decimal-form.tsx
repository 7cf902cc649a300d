import type { Choices, DecimalMark } from "../../src/core/choices/choices";
import type { DecimalQuestion } from "../../src/core/report/outcome";
import { Button } from "../controls/toolkit";

const MARKS: [DecimalMark, string][] = [
  [".", "decimal point"],
  [",", "decimal comma"],
];

interface Props {
  question: DecimalQuestion;
  onAnswer: (choices: Choices) => void;
}

export function DecimalForm({ question: { example, readings }, onAnswer }: Props) {
  return (
    <>
      <p>
        Read <code>{example}</code> as:
      </p>
      <div class="actions">
        {MARKS.map(([decimal, name]) => (
          // Not formatted: a thousands separator would bring the doubt back.
          <Button key={decimal} onClick={() => onAnswer({ decimal })}>{`${readings[decimal]} (${name})`}</Button>
        ))}
      </div>
    </>
  );
}
