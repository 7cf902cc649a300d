import type { RowPlace } from "../../src/core/report/row-place";
import { flagOf } from "../../src/format/flags";
import { capitalized, formatNumber, placeName, placeNoun, placeText } from "../../src/format/numbers";
import { formatZ } from "../../src/format/plot-text";
import { shortName } from "../../src/format/short-name";
import type { RowTarget } from "../../src/protocol/messages";
import { useHost } from "../host/host";
import { clickEffect } from "../host/row-links";
import type { Reply } from "../host/use-answer";
import { useSelection } from "../selection/selection";
import { moveFocusByArrows } from "./arrow-keys";

/** The characters that fit over the widest column. */
const HEADING_LENGTH = 26;

interface Props {
  reply: Reply<"flags">;
  rowTarget: RowTarget | undefined;
}

export function OutlierTable({ reply: { answer, query, model }, rowTarget }: Props) {
  const host = useHost();
  const effect = clickEffect(rowTarget, answer.rows[0]);
  const reveal = (place: RowPlace) => host.send({ type: "reveal", place });
  const selection = useSelection();
  function press(event: KeyboardEvent, place: RowPlace) {
    if (event.key === "Enter") reveal(place);
    if (event.key !== " " || !selection) return;
    event.preventDefault();
    selection.toggle(place.row);
  }
  return (
    <div class="scroller">
      <table class={effect ? "outliers pickable" : "outliers"} onKeyDown={moveFocusByArrows}>
        <caption class="unseen">
          Flagged rows, worst first. Arrow keys move
          {selection && ", and Space selects"}.{effect && ` Press Enter on a row to ${effect}.`}
        </caption>
        <thead>
          <tr>
            {selection && (
              <th class="tick">
                <span class="unseen">Selected</span>
              </th>
            )}
            <th class="number">{capitalized(placeNoun(answer.rows[0]))}</th>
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
                {shortName(name, answer.otherColumns, HEADING_LENGTH)}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {answer.rows.map(({ actual, predicted, residual, z, cells, ...place }, index) => (
            <tr
              key={index}
              data-line={placeName(place)}
              tabIndex={index === 0 ? 0 : -1}
              onClick={() => reveal(place)}
              onKeyDown={(event) => press(event, place)}
              class={selection?.rows.has(place.row) ? "picked" : undefined}
            >
              {selection && (
                <td class="tick" onClick={(event) => event.stopPropagation()}>
                  <input
                    type="checkbox"
                    tabIndex={-1}
                    aria-label={`Select ${placeText(place)}`}
                    checked={selection.rows.has(place.row)}
                    onChange={() => selection.toggle(place.row)}
                  />
                </td>
              )}
              <th scope="row" class={effect ? "number link" : "number"} title={effect && `Click to ${effect}`}>
                {placeName(place)}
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
