import type { Report } from "../../src/core/report/report";
import { counted } from "../../src/format/numbers";
import { describeRows } from "../../src/format/report-tables";
import { useHost } from "../host/host";

export function RowCounts({ report }: { report: Report }) {
  // Where the filter can be changed, it has buttons of its own.
  const filter = useHost().recording ? report.filter : undefined;
  return <span class="row-counts">{describeRows({ ...report, filter })}</span>;
}

/** How the table was read. Plain rows need no such line. */
export function Structure({ report: { columns } }: { report: Report }) {
  return columns.structure === undefined ? null : <p class="structure">{columns.structure}</p>;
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
