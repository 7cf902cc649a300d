import { cellText, type Cells, type Frame } from "../tables/frame-table";

/** The levels of the index label the rows. Those with a name or dates are columns too, as they may have a role. */
export function indexedFrame(index: Frame["columns"], columns: Frame["columns"], notes: string[] = []): Frame {
  const meaningful = index
    .filter(({ name, cells }) => name !== "" || /^\d{4}-\d\d/.test(cellText(cells, 0)))
    .map(({ name, cells }) => ({ name: name || "date", cells }));
  return { columns: [...meaningful, ...columns], labels: joinLevels(index.map(({ cells }) => cells)), notes };
}

function joinLevels(levels: Cells[]): Cells | undefined {
  if (levels.length < 2) return levels.at(0);
  return { length: levels[0].length, at: (row) => levels.map((cells) => cellText(cells, row)).join(", ") };
}
