/** Keeps the positions with the largest sizes, in little more than a comparison each. */
export class TopK {
  /** A size at or below this cannot get in. A hot loop saves a call by testing it first. */
  floor = -Infinity;
  private kept: { position: number; size: number }[] = [];

  constructor(private readonly limit: number) {}

  offer(position: number, size: number): void {
    if (size <= this.floor) return;
    if (this.kept.push({ position, size }) >= 4 * this.limit) this.trim();
  }

  /** Largest first, and equal sizes in the order offered. */
  positions(): number[] {
    this.trim();
    return this.kept.map(({ position }) => position);
  }

  private trim(): void {
    this.kept = this.kept.sort((a, b) => b.size - a.size).slice(0, this.limit);
    if (this.kept.length === this.limit) this.floor = this.kept.at(-1)?.size ?? Infinity;
  }
}
