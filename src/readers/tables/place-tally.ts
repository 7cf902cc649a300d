import type { RowPlace } from "../../core/report/row-place";
import { formatCount, placeName, placeNoun, placeText } from "../../core/report/words";

const PLACES_SHOWN = 10;

/** Counts lines or rows by cause, and remembers the first few of each. */
export class PlaceTally<Cause> {
  private readonly causes = new Map<Cause, { count: number; first: number[] }>();

  constructor(private readonly locate: (item: number) => RowPlace) {}

  add(cause: Cause, item: number): void {
    const tally = this.causes.get(cause) ?? { count: 0, first: [] };
    if (tally.count++ < PLACES_SHOWN) tally.first.push(item);
    this.causes.set(cause, tally);
  }

  /** `where` reads "line 4", or "lines 14, 80 and 3 more". */
  entries(): { cause: Cause; count: number; where: string }[] {
    return [...this.causes].map(([cause, { count, first }]) => {
      const places = first.map(this.locate);
      const more = count > first.length ? ` and ${formatCount(count - first.length)} more` : "";
      const all = `${placeNoun(places[0])}s ${places.map(placeName).join(", ")}${more}`;
      return { cause, count, where: count === 1 ? placeText(places[0]) : all };
    });
  }
}
