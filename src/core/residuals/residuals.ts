import { rowAt, type Observations } from "../data/observations";
import { amongRows, positionsWhere } from "../data/positions";
import { scaledResiduals } from "../findings/series-scale";
import { autocorrelations } from "../findings/time-checks";
import type { Summary } from "../metrics/summary";
import { boxedPositions, insideWindow } from "../plots/box";
import { timelinePositions, wholeTimeline } from "../plots/timeline";
import { axesOf, binned, WHOLE_PLOTS } from "../plots/whole-plots";
import type { Autocorrelation, BoxedRows, PlotWindow, Query, Range, Scatter, Timeline } from "../report/queries";
import type { FlaggedRow, Outliers } from "../report/report";
import type { RowPlace } from "../report/row-place";
import { centred } from "../statistics/vectors";
import { flagResiduals, type FlagOptions } from "./outliers";
import { classicalStandardizer, robustStandardizer, type Standardizer } from "./standardize";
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
  private latestFlags: { rule: string; limit: number; found: ReturnType<typeof flagResiduals> } | undefined;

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

  flags({ threshold, robust, limit }: FlagOptions) {
    const standardizer = this.standardizer(robust);
    // The report, its views and an export mostly ask by the same rule.
    const rule = `${threshold} ${robust}`;
    if (this.latestFlags?.rule !== rule || this.latestFlags.limit < limit)
      this.latestFlags = { rule, limit, found: flagResiduals(this.data, standardizer, { threshold, robust, limit }) };
    const { worst, ...counts } = this.latestFlags.found;
    return {
      ...counts,
      rows: worst
        .slice(0, limit)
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
    const isWhole = !window && to - from === this.summary.rows;
    const { rows, positions } = isWhole
      ? this.summary.once(wholeTimeline)
      : timelinePositions(this.data, from, to, window);
    const band = this.data.bands?.at(0);
    const points = positions.map((position) => {
      const hasBounds = band && Number.isFinite(band.upper[position] - band.lower[position]);
      const bounds = hasBounds && { lower: band.lower[position], upper: band.upper[position] };
      return Object.assign(this.describe(position), { x: this.data.order?.[position] ?? position + 1 }, bounds || {});
    });
    return { rows, points };
  }

  /** `feature` has a value for each position, and is the x of the `feature` plot. */
  scatter({ plot, robust, window: zoom, include }: Query<"scatter">, feature?: Float64Array): Scatter {
    const standardizer = this.standardizer(robust);
    const { meanActual } = this.summary;
    const axes = axesOf(this.summary, plot, feature);
    const yUnit = plot === "standardized" ? standardizer : UNSCALED;
    if (!yUnit) return { window: { x: axes.window.x, y: [-3, 3] }, rows: 0, points: [], trend: [], meanActual };

    const toPlot = (y: number) => zOf(y, yUnit);
    const window = zoom ? unscaled(zoom, yUnit) : axes.window;
    const { rows, positions, density, trend } =
      zoom || plot === "feature" ? binned(this.summary, { ...axes, window }) : this.summary.once(WHOLE_PLOTS[plot]);

    const included =
      density && include ? this.positionsOf(include).filter(insideWindow(this.data, { ...axes, window })) : [];
    const points = [...new Set([...positions, ...included])].map((position) => {
      const row = this.describe(position);
      const x = axes.x ? axes.x[position] : position + 1;
      return Object.assign(row, { x, y: toPlot(row[axes.y]), z: standardizer && zOf(row.residual, standardizer) });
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
    const axes = { ...axesOf(this.summary, plot, feature), window: unscaled(window, yUnit) };
    const { count, positions } = boxedPositions(this.data, axes);
    return { count, rows: positions.map((position) => rowAt(this.data, position) + 1) };
  }

  private positionsOf(rowNumbers: number[]): Uint32Array {
    const isWanted = amongRows(rowNumbers);
    return positionsWhere(this.summary.rows, (position) => isWanted(rowAt(this.data, position)));
  }

  private standardizer(robust: boolean): Standardizer | null {
    if (!robust) return classicalStandardizer(this.summary);
    if (this.robust === undefined) this.robust = robustStandardizer(this.data, this.summary);
    return this.robust;
  }

  private describe(position: number): Omit<FlaggedRow, "z"> {
    const [actual, predicted] = [this.data.actual[position], this.data.predicted[position]];
    // Several times quicker than a spread, which counts over the thousands of points of a report's plots.
    return Object.assign({}, this.locate(rowAt(this.data, position)), {
      actual,
      predicted,
      residual: actual - predicted,
    });
  }
}
