import { formatCount } from "../core/words";

const LINES_SHOWN = 10;

/** Counts lines by cause, and remembers the first few of each. */
export class LineTally<Cause> {
  private readonly causes = new Map<Cause, { count: number; first: number[] }>();

  add(cause: Cause, line: number): void {
    const tally = this.causes.get(cause) ?? { count: 0, first: [] };
    if (tally.count++ < LINES_SHOWN) tally.first.push(line);
    this.causes.set(cause, tally);
  }

  /** `where` reads "line 4", or "lines 14, 80 and 3 more". */
  entries(): { cause: Cause; count: number; where: string }[] {
    return [...this.causes].map(([cause, { count, first }]) => {
      const more = count > first.length ? ` and ${formatCount(count - first.length)} more` : "";
      return { cause, count, where: `${count === 1 ? "line" : "lines"} ${first.join(", ")}${more}` };
    });
  }
}
