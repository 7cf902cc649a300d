const MOVES: Record<string, [rows: number, columns: number] | undefined> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};

function stopsOf(row: HTMLElement): HTMLElement[] {
  return row.matches("[tabindex]") ? [row] : [...row.querySelectorAll<HTMLElement>("[tabindex]")];
}

/** Moves the focus about a table's rows or cells, so that a big table need not make each of them a tab stop. */
export function moveFocusByArrows(event: KeyboardEvent & { currentTarget: HTMLTableElement }): void {
  const move = MOVES[event.key];
  if (!move) return;
  const target = event.target as HTMLElement;
  const focused = target.closest<HTMLElement>("tr[tabindex]") ?? target;
  const grid = [...event.currentTarget.rows].map(stopsOf).filter((stops) => stops.length > 0);
  const row = grid.findIndex((stops) => stops.includes(focused));
  if (row < 0) return;
  const next: HTMLElement | undefined = grid[row + move[0]]?.[grid[row].indexOf(focused) + move[1]];
  if (!next) return;
  event.preventDefault();
  next.focus();
}
