import type { ComponentChildren } from "preact";
import type { ColumnQuestion } from "../../src/core/report/outcome";
import { counted } from "../../src/format/numbers";

interface Props<Candidate> {
  headings: string[];
  candidates: Candidate[];
  /** One input under each heading. */
  inputsOf: (candidate: Candidate) => ComponentChildren[];
}

/** A table's columns, each with its first values and the inputs that give it a role. */
export function CandidateTable<Candidate extends ColumnQuestion["candidates"][number]>({
  headings,
  candidates,
  inputsOf,
}: Props<Candidate>) {
  return (
    <div class="scroller candidates">
      <table>
        <thead>
          <tr>
            {headings.map((heading) => (
              <th key={heading} class="choice">
                {heading}
              </th>
            ))}
            {/* The count tells of any columns that are scrolled out of sight. */}
            <th>{counted(candidates.length, "column")}, with first values</th>
          </tr>
        </thead>
        <tbody>
          {candidates.map((candidate) => (
            <tr key={candidate.name}>
              {inputsOf(candidate).map((input, at) => (
                <td key={at} class="choice">
                  {input}
                </td>
              ))}
              <th scope="row" title={candidate.name}>
                <div class="candidate">
                  <div class="wrapped">{candidate.name}</div>
                  <div class="clipped muted">{candidate.values.join("; ")}</div>
                </div>
              </th>
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
