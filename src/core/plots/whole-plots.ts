import type { ScatterAxes } from "../kernels/grid";
import { definePass } from "../metrics/pass";
import type { Summary } from "../metrics/summary";
import type { ScatterPlot } from "../report/queries";
import { roundingNoise } from "../residuals/standardize";
import { residualCounts } from "./histogram";
import { residualEnds } from "./quantile-plot";
import { drawableRange, finiteBounds } from "./range";
import { binScatter, type Binned } from "./scatter";
import { wholeTimeline } from "./timeline";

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

const whole = (plot: ScatterPlot) =>
  definePass({ cost: 5 }, (summary: Summary) => binned(summary, axesOf(summary, plot)));
const residuals = whole("residuals");

/** The residual and standardized plots differ only in their y scale, so they share one pass. */
export const WHOLE_PLOTS = { residuals, standardized: residuals, fit: whole("fit"), run: whole("run") };

const OVERVIEW_PASSES = [WHOLE_PLOTS.residuals, WHOLE_PLOTS.fit, WHOLE_PLOTS.run, residualCounts];

/** The passes that the plots of a view will ask for. */
export const PLOT_PASSES = { overview: OVERVIEW_PASSES, all: [...OVERVIEW_PASSES, residualEnds, wholeTimeline] };
