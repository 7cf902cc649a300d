const PAGE = 10;

/** The entry that a key moves to from `current`. Undefined for a key that does not move. */
export function entryAfterKey(key: string, current: number, count: number): number | undefined {
  const steps: Record<string, number | undefined> = {
    ArrowUp: -1,
    ArrowDown: 1,
    PageUp: -PAGE,
    PageDown: PAGE,
    Home: -count,
    End: count,
  };
  const step = steps[key];
  return step && Math.max(0, Math.min(count - 1, current + step));
}

/** The next entry that starts with what was typed, or else `current`. One letter, typed again, goes round its entries. */
export function entryStartingWith(typed: string, current: number, entries: string[]): number {
  const next = (start: string, from: number) =>
    entries
      .map((_, step) => (from + step) % entries.length)
      .find((index) => entries[index]?.toLowerCase().startsWith(start.toLowerCase()));
  const whole = typed.length > 1 ? next(typed, current) : undefined;
  return whole ?? (new Set(typed).size === 1 ? next(typed[0], current + 1) : undefined) ?? current;
}
