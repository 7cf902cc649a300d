import { binResiduals } from "../kernels/bins";
import type { Summary } from "../metrics/summary";
import type { Distributions } from "../report/queries";
import { quantile } from "../statistics/quantiles";
import { binsFor } from "./histogram";
import { drawableRange } from "./range";

/** The share at each end that is pooled into the outermost bin, or one outlier would flatten every curve. */
const TAIL = 0.002;

function bulk({ sample: { data } }: Summary): number[] {
  return [TAIL, 1 - TAIL].map((share) => quantile({ of: data.actual, minus: data.predicted }, share));
}

export function residualDistributions(rivals: { name: string; summary: Summary }[], most: number): Distributions {
  const models = rivals.slice(0, most);
  const ends = models.flatMap(({ summary }) => summary.once(bulk));
  const [low, high] = drawableRange({ min: Math.min(...ends), max: Math.max(...ends) });
  const bins = binsFor(Math.min(...models.map(({ summary }) => summary.rows)) / 2);
  return {
    curves: models.map(({ name, summary }) => ({
      name,
      points: binResiduals(summary.data, [low, high], bins).map((count, bin) => ({
        x: low + ((bin + 0.5) * (high - low)) / bins,
        y: count / summary.rows,
      })),
    })),
    outOf: rivals.length,
  };
}
