/** One model's complete rows, in the order in which steps join them. Every value is finite. */
export interface Observations {
  actual: Float64Array;
  predicted: Float64Array;
  /** Each position's row in the table. Absent when they are the same, which saves copying whole columns. */
  rows?: Uint32Array;
}

export function rowAt({ rows }: Observations, position: number): number {
  return rows ? rows[position] : position;
}

export function gather(values: Float64Array, positions: ArrayLike<number>): Float64Array {
  const gathered = new Float64Array(positions.length);
  for (let i = 0; i < positions.length; i++) gathered[i] = values[positions[i]];
  return gathered;
}
