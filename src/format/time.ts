/** The furthest from 1970 that a `Date` reaches. A plot can be zoomed out beyond it. */
const FURTHEST = 8.64e15;

/** A time in UTC, to the second at most: "1949-03-01", "2024-05-06 14:30". */
export function formatTime(milliseconds: number): string {
  const date = new Date(Math.max(-FURTHEST, Math.min(FURTHEST, milliseconds)));
  const [day, clock] = date.toISOString().split("T");
  const shortClock = clock.slice(0, 8).replace(/:00$/, "");
  return shortClock === "00:00" ? day : `${day} ${shortClock}`;
}
