import type { Choices } from "./choices";
import type { ByRole } from "./roles";

/** What a report leaves for that of the source's next version, so that the two are of the same thing. */
export interface Trace {
  /** The table's columns. */
  names: string[];
  /** The roles that were guessed, and not chosen. */
  pairs: { actual: string; predicted: string }[];
  roles: ByRole<string>;
  /** Those of them that came from the version before, and that a fresh guess would not give. */
  kept: Choices;
  /** The notebook cell that showed the table. */
  cell?: { number: number; marks: string[] };
  rows: number;
  /** Differs when the scored values do. */
  digest: number;
  /** Whether the table is the version before with more rows. */
  extendsEarlier: boolean;
}

/** The item that has the surest of these marks to itself. */
export function withMarks<Item extends { marks: string[] }>(items: Item[], marks: string[]): Item | undefined {
  return marks.map((mark) => items.filter((item) => item.marks.includes(mark))).find(({ length }) => length === 1)?.[0];
}
