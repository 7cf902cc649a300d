/** The tab that a key moves to from `current`, going round at the ends. Undefined for a key that does not move. */
export function tabAfterKey(key: string, current: number, count: number): number | undefined {
  const moves: Record<string, number | undefined> = {
    ArrowLeft: (current + count - 1) % count,
    ArrowRight: (current + 1) % count,
    Home: 0,
    End: count - 1,
  };
  return moves[key];
}
