import type { Summary } from "../metrics/summary";
import type { ScatterPlot } from "../report/queries";
import { roundingNoise } from "../residuals/standardize";
import { drawableRange, finiteBounds } from "./range";
import { binScatter, type Binned, type ScatterAxes } from "./scatter";

/** The axes that take in every row. `feature` has a value for each position, and is the x of the `feature` plot. */
export function axesOf(summary: Summary, plot: ScatterPlot, feature?: Float64Array): ScatterAxes {
  const { data, extent, rows } = summary;
  const residual = drawableRange(extent.residual, roundingNoise(summary));
  if (plot === "run" || plot === "feature") {
    const x = feature ?? data.order;
    return { x, y: "residual", window: { x: drawableRange(x ? finiteBounds(x) : { min: 1, max: rows }), y: residual } };
  }
  const x = drawableRange(extent.predicted);
  return plot === "fit"
    ? { x: data.predicted, y: "actual", window: { x, y: drawableRange(extent.actual) } }
    : { x: data.predicted, y: "residual", window: { x, y: residual } };
}

export function binned({ data, extent }: Summary, axes: ScatterAxes): Binned {
  return binScatter(data, axes, extent.residual.first + extent.residual.offset);
}

const whole = (plot: ScatterPlot) => (summary: Summary) => binned(summary, axesOf(summary, plot));
const residuals = whole("residuals");

/** For `Summary.once`. The residual and standardized plots differ only in their y scale, so they share one pass. */
export const WHOLE_PLOTS = { residuals, standardized: residuals, fit: whole("fit"), run: whole("run") };
