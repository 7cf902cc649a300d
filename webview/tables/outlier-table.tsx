import { formatNumber } from "../../src/format/numbers";
import { formatZ } from "../../src/format/plot-text";
import { flagOf } from "../flags";
import { useHost } from "../host/host";
import type { Reply } from "../host/use-answer";
import { moveFocusByArrows } from "./arrow-keys";

export function OutlierTable({ reply: { answer, query, model } }: { reply: Reply<"flags"> }) {
  const host = useHost();
  const reveal = (line: number) => host.send({ type: "reveal", line });
  return (
    <div class="scroller">
      <table class="outliers" onKeyDown={moveFocusByArrows}>
        <caption class="unseen">
          Flagged rows, worst first. Arrow keys move, and Enter opens the file at that line.
        </caption>
        <thead>
          <tr>
            <th class="number">Line</th>
            <th class="number" title={model.actual}>
              Actual
            </th>
            <th class="number" title={model.predicted}>
              Predicted
            </th>
            <th class="number">Residual</th>
            <th class="number z">{query.robust ? "Robust z" : "z"}</th>
            {answer.otherColumns.map((name) => (
              <th key={name} class="other" title={name}>
                {name}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {answer.rows.map(({ line, actual, predicted, residual, z, cells }, index) => (
            <tr
              key={index}
              data-line={line}
              tabIndex={index === 0 ? 0 : -1}
              onClick={() => reveal(line)}
              onKeyDown={({ key }) => key === "Enter" && reveal(line)}
            >
              <th scope="row" class="number link" title={`Open the file at line ${line}`}>
                {line}
              </th>
              {[actual, predicted, residual].map((value, column) => (
                <td key={column} class="number" title={String(value)}>
                  {formatNumber(value)}
                </td>
              ))}
              <td class="number z" title={String(z)}>
                {formatZ(z)}
                <span class={`mark ${flagOf(z, query.threshold)}`} />
              </td>
              {cells.map((cell, column) => (
                <td key={column} class="other" title={cell}>
                  {cell}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
