import type { Report } from "../../src/core/report";
import { counted, formatCount } from "../../src/format/numbers";

export function RowCounts({ report: { rows } }: { report: Report }) {
  return (
    <span class="row-counts">
      {counted(rows.used, "row")} used, {rows.skipped === 0 ? "none" : formatCount(rows.skipped)} skipped
    </span>
  );
}

/** More notes than `mostOpen` start folded, to leave the first screen to the numbers and plots. */
export function Notes({ notes, mostOpen }: { notes: string[]; mostOpen: number }) {
  if (notes.length === 0) return null;
  const list = (
    <ul>
      {notes.map((note) => (
        <li key={note}>{note}</li>
      ))}
    </ul>
  );
  if (notes.length <= mostOpen) return <div class="notes">{list}</div>;
  return (
    <details class="notes">
      <summary>{counted(notes.length, "note")}</summary>
      {list}
    </details>
  );
}
