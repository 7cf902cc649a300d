import type { Summary } from "./metrics/summary";
import { rowAt, type Observations } from "./observations";
import { flagResiduals, type FlagOptions } from "./outliers";
import { residualHistogram } from "./plots/histogram";
import { drawableRange } from "./plots/range";
import { binScatter, type Binned, type ScatterAxes } from "./plots/scatter";
import type { Histogram, PlotWindow, Range, Scatter, ScatterPlot } from "./queries";
import type { FlaggedRow, Outliers, RowPlace } from "./report";
import { classicalStandardizer, robustStandardizer, roundingNoise, type Standardizer } from "./standardize";
import { UNUSUAL_Z } from "./z-limits";

const REPORTED_ROWS = 100;
const UNSCALED: Standardizer = { center: 0, scale: 1 };

/** Answers questions about one model's residuals: which rows are flagged, and what each plot shows. */
export class Residuals {
  private robust: Standardizer | null | undefined;
  /** The residual and standardized plots differ only in their y scale, so they share one pass. */
  private wholeResidualPlot: Binned | undefined;

  constructor(
    private readonly data: Observations,
    private readonly summary: Summary,
    private readonly locate: (row: number) => RowPlace,
  ) {}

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
      rows: worst.map((position) => this.describe(position, standardizer ?? UNSCALED)),
    };
  }

  histogram(): Histogram {
    return residualHistogram(this.data, this.summary);
  }

  scatter(plot: ScatterPlot, robust: boolean, zoom?: PlotWindow): Scatter {
    const standardizer = this.standardizer(robust);
    const { meanActual, meanResidual } = this.summary;
    const axes = this.axes(plot);
    const yUnit = plot === "standardized" ? standardizer : UNSCALED;
    if (!yUnit) return { window: { x: axes.window.x, y: [-3, 3] }, rows: 0, points: [], trend: [], meanActual };

    const toPlot = (y: number) => (y - yUnit.center) / yUnit.scale;
    const toData = (y: number) => yUnit.center + y * yUnit.scale;
    const window = zoom ? { x: zoom.x, y: zoom.y.map(toData) as Range } : axes.window;
    const bin = () => binScatter(this.data, { ...axes, window }, meanResidual);
    const isShared = !zoom && (plot === "residuals" || plot === "standardized");
    const { rows, positions, density, trend } = isShared ? (this.wholeResidualPlot ??= bin()) : bin();

    const points = positions.map((position) => {
      const row = this.describe(position, standardizer ?? UNSCALED);
      const x = axes.x ? axes.x[position] : position + 1;
      return { ...row, x, y: toPlot(row[axes.y]), z: standardizer ? row.z : null };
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

  private axes(plot: ScatterPlot): ScatterAxes {
    const { extent, rows } = this.summary;
    const residual = drawableRange(extent.residual, roundingNoise(this.summary));
    if (plot === "run") return { y: "residual", window: { x: drawableRange({ min: 1, max: rows }), y: residual } };
    const [y, range] =
      plot === "fit" ? (["actual", drawableRange(extent.actual)] as const) : (["residual", residual] as const);
    return { x: this.data.predicted, y, window: { x: drawableRange(extent.predicted), y: range } };
  }

  private standardizer(robust: boolean): Standardizer | null {
    if (!robust) return classicalStandardizer(this.summary);
    if (this.robust === undefined) this.robust = robustStandardizer(this.data, this.summary);
    return this.robust;
  }

  private describe(position: number, { center, scale }: Standardizer): FlaggedRow {
    const [actual, predicted] = [this.data.actual[position], this.data.predicted[position]];
    const residual = actual - predicted;
    return {
      ...this.locate(rowAt(this.data, position)),
      actual,
      predicted,
      residual,
      z: (residual - center) / scale,
    };
  }
}
