import { scaledResiduals } from "./findings/series-scale";
import { autocorrelations } from "./findings/time-checks";
import type { Summary } from "./metrics/summary";
import { amongRows, positionsWhere, rowAt, type Observations } from "./observations";
import { flagResiduals, type FlagOptions } from "./outliers";
import { boxedPositions, insideWindow } from "./plots/box";
import { drawableRange, finiteBounds } from "./plots/range";
import { binScatter, type Binned, type ScatterAxes } from "./plots/scatter";
import { timelinePositions } from "./plots/timeline";
import type { Autocorrelation, BoxedRows, PlotWindow, Query, Range, Scatter, ScatterPlot, Timeline } from "./queries";
import type { FlaggedRow, Outliers, RowPlace } from "./report";
import { classicalStandardizer, robustStandardizer, roundingNoise, type Standardizer } from "./standardize";
import { centred } from "./statistics/vectors";
import { UNUSUAL_Z } from "./z-limits";

const REPORTED_ROWS = 100;
const PLOTTED_LAGS = 36;
const UNSCALED: Standardizer = { center: 0, scale: 1 };

const zOf = (residual: number, { center, scale }: Standardizer) => (residual - center) / scale;

/** A window whose y is in `unit`, in the data's own units. */
function unscaled({ x, y }: PlotWindow, { center, scale }: Standardizer): PlotWindow {
  return { x, y: y.map((value) => center + value * scale) as Range };
}

/** Answers questions about one model's residuals: which rows are flagged, and what each plot shows. */
export class Residuals {
  private readonly data: Observations;
  private robust: Standardizer | null | undefined;
  /** The residual and standardized plots differ only in their y scale, so they share one pass. */
  private wholeResidualPlot: Binned | undefined;

  constructor(
    private readonly summary: Summary,
    private readonly locate: (row: number) => RowPlace,
  ) {
    this.data = summary.data;
  }

  outliers(): Outliers {
    const { count, unusual, expected, note, rows } = this.flags({
      threshold: UNUSUAL_Z,
      robust: false,
      limit: REPORTED_ROWS,
    });
    return { count, unusual, expected, note, rows };
  }

  flags(options: FlagOptions) {
    const standardizer = this.standardizer(options.robust);
    const { worst, ...counts } = flagResiduals(this.data, standardizer, options);
    return {
      ...counts,
      rows: worst
        .map((position) => this.describe(position))
        .map((row): FlaggedRow => ({ ...row, z: zOf(row.residual, standardizer ?? UNSCALED) })),
    };
  }

  autocorrelation(): Autocorrelation {
    const { data, stretch } = this.summary.sample;
    const lags = this.standardizer(false)
      ? autocorrelations(centred(scaledResiduals(data)), stretch, PLOTTED_LAGS)
      : [];
    return { values: lags.map(({ value }) => value), bound: 2 / Math.sqrt(lags.at(0)?.pairs ?? 1) };
  }

  /** The rows `from` to just before `to`, which are one series. */
  timeline(from: number, to: number, window?: Range): Pick<Timeline, "rows" | "points"> {
    const { rows, positions } = timelinePositions(this.data, from, to, window);
    const band = this.data.bands?.at(0);
    const points = positions.map((position) => {
      const hasBounds = band && Number.isFinite(band.upper[position] - band.lower[position]);
      const bounds = hasBounds && { lower: band.lower[position], upper: band.upper[position] };
      return { ...this.describe(position), x: this.data.order?.[position] ?? position + 1, ...bounds };
    });
    return { rows, points };
  }

  /** `feature` has a value for each position, and is the x of the `feature` plot. */
  scatter({ plot, robust, window: zoom, include }: Query<"scatter">, feature?: Float64Array): Scatter {
    const standardizer = this.standardizer(robust);
    const { meanActual, meanResidual } = this.summary;
    const axes = this.axes(plot, feature);
    const yUnit = plot === "standardized" ? standardizer : UNSCALED;
    if (!yUnit) return { window: { x: axes.window.x, y: [-3, 3] }, rows: 0, points: [], trend: [], meanActual };

    const toPlot = (y: number) => zOf(y, yUnit);
    const window = zoom ? unscaled(zoom, yUnit) : axes.window;
    const bin = () => binScatter(this.data, { ...axes, window }, meanResidual);
    const isShared = !zoom && (plot === "residuals" || plot === "standardized");
    const { rows, positions, density, trend } = isShared ? (this.wholeResidualPlot ??= bin()) : bin();

    const included =
      density && include ? this.positionsOf(include).filter(insideWindow(this.data, { ...axes, window })) : [];
    const points = [...new Set([...positions, ...included])].map((position) => {
      const row = this.describe(position);
      const x = axes.x ? axes.x[position] : position + 1;
      return { ...row, x, y: toPlot(row[axes.y]), z: standardizer && zOf(row.residual, standardizer) };
    });
    return {
      window: zoom ?? { x: window.x, y: window.y.map(toPlot) as Range },
      rows,
      points: points.sort((a, b) => a.x - b.x),
      density,
      trend: plot === "standardized" ? [] : trend,
      meanActual,
    };
  }

  box({ plot, robust, window }: Query<"box">, feature?: Float64Array): BoxedRows {
    const yUnit = plot === "standardized" ? this.standardizer(robust) : UNSCALED;
    if (!yUnit) return { count: 0, rows: [] };
    const axes = { ...this.axes(plot, feature), window: unscaled(window, yUnit) };
    const { count, positions } = boxedPositions(this.data, axes);
    return { count, rows: positions.map((position) => rowAt(this.data, position) + 1) };
  }

  private positionsOf(rowNumbers: number[]): Uint32Array {
    const isWanted = amongRows(rowNumbers);
    return positionsWhere(this.summary.rows, (position) => isWanted(rowAt(this.data, position)));
  }

  private axes(plot: ScatterPlot, feature?: Float64Array): ScatterAxes {
    const { extent, rows } = this.summary;
    const residual = drawableRange(extent.residual, roundingNoise(this.summary));
    if (plot === "run" || plot === "feature") {
      const x = feature ?? this.data.order;
      return {
        x,
        y: "residual",
        window: { x: drawableRange(x ? finiteBounds(x) : { min: 1, max: rows }), y: residual },
      };
    }
    const [y, range] =
      plot === "fit" ? (["actual", drawableRange(extent.actual)] as const) : (["residual", residual] as const);
    return { x: this.data.predicted, y, window: { x: drawableRange(extent.predicted), y: range } };
  }

  private standardizer(robust: boolean): Standardizer | null {
    if (!robust) return classicalStandardizer(this.summary);
    if (this.robust === undefined) this.robust = robustStandardizer(this.data, this.summary);
    return this.robust;
  }

  private describe(position: number): Omit<FlaggedRow, "z"> {
    const [actual, predicted] = [this.data.actual[position], this.data.predicted[position]];
    return { ...this.locate(rowAt(this.data, position)), actual, predicted, residual: actual - predicted };
  }
}
