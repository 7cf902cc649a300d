import { seededDraws } from "../statistics/random";
import { subset, type Observations } from "./observations";
import { gather, positionsWhere } from "./positions";

/** Up to this many rows, nothing is sampled. */
export const MAX_UNSAMPLED_ROWS = 200_000;
const STRETCHES = 200;
const STRETCH_ROWS = 200;
export const SAMPLE_ROWS = STRETCHES * STRETCH_ROWS;

/** The rows that rank correlation and the searches for findings and segments work on. */
export interface Sample {
  data: Observations;
  /** The same for neighbouring rows of one series. Absent when all rows are. */
  stretch?: Float64Array;
}

/** A seeded stretch from each part of the rows. Whole stretches keep the steps, and are quick to read again. */
export function sampleOf(data: Observations): Sample {
  const rows = data.actual.length;
  if (rows <= MAX_UNSAMPLED_ROWS) return { data, stretch: data.series };
  const draw = seededDraws();
  const part = Math.floor(rows / STRETCHES);
  const starts = Array.from({ length: STRETCHES }, (_, at) => at * part + draw(part - STRETCH_ROWS));
  const positions = new Uint32Array(SAMPLE_ROWS).map(
    (_, i) => starts[Math.floor(i / STRETCH_ROWS)] + (i % STRETCH_ROWS),
  );
  const sampled = subset(data, positions);
  const stretch = new Float64Array(SAMPLE_ROWS);
  for (let i = 1; i < SAMPLE_ROWS; i++) {
    stretch[i] = stretch[i - 1] + +(i % STRETCH_ROWS === 0 || sampled.series?.[i] !== sampled.series?.[i - 1]);
  }
  return { data: sampled, stretch };
}

export function sampleWhere(
  { data, stretch }: Sample,
  isKept: (position: number) => boolean,
): Sample & { positions: Uint32Array } {
  const positions = positionsWhere(data.actual.length, isKept);
  return { data: subset(data, positions), stretch: stretch && gather(stretch, positions), positions };
}
