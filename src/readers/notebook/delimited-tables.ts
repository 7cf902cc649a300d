import Papa from "papaparse";
import { sizeCheckFor } from "./limits";
import { tableFromGrid, type ShownTable } from "./shown-table";

/** Text that is all one delimited table with a header. A first column with no name is the index. */
export function delimitedTables(text: string): ShownTable[] {
  const { data } = Papa.parse<string[]>(text, { delimitersToGuess: [",", "\t", ";"], skipEmptyLines: "greedy" });
  const [names, ...body] = data;
  if (body.length === 0 || names.length < 2 || body.some((row) => row.length !== names.length)) return [];
  return [tableFromGrid({ header: [names], body, indexWidth: names[0] === "" ? 1 : 0 }, sizeCheckFor(text))];
}
