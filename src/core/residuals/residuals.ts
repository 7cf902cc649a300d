import { rowAt, subset, type Observations } from "../data/observations";
import { amongRows, gather, positionsWhere, type Stretch } from "../data/positions";
import { remembering } from "../data/remembering";
import { scaledResiduals } from "../findings/series-scale";
import type { Summary } from "../metrics/summary";
import { boxedPositions, insideWindow } from "../plots/box";
import { quantilePlot } from "../plots/quantile-plot";
import { oneForecastEach, timelinePositions, wholeTimeline } from "../plots/timeline";
import { axesOf, binned, WHOLE_PLOTS } from "../plots/whole-plots";
import type {
  Autocorrelation,
  BoxedRows,
  PlotWindow,
  QuantilePlot,
  Query,
  Range,
  Scatter,
  ScatterPlot,
  Timeline,
} from "../report/queries";
import type { FlaggedRow, Outliers } from "../report/report";
import type { RowPlace } from "../report/row-place";
import { centred } from "../statistics/vectors";
import { autocorrelations, errorSteps } from "../time/error-lags";
import { flagResiduals, type FlagOptions } from "./outliers";
import { classicalStandardizer, onSeriesScale, robustStandardizer, type Standardizer } from "./standardize";
import { UNUSUAL_Z } from "./z-limits";

const REPORTED_ROWS = 100;
const PLOTTED_LAGS = 36;
const MAX_LAGS = 400;
const UNSCALED: Standardizer = { center: 0, scale: 1 };

const zOf = (residual: number, { center, scale }: Standardizer) => (residual - center) / scale;

/** A window whose y is in `unit`, in the data's own units. */
function unscaled({ x, y }: PlotWindow, { center, scale }: Standardizer): PlotWindow {
  return { x, y: y.map((value) => center + value * scale) as Range };
}

/** Answers questions about one model's residuals: which rows are flagged, and what each plot shows. */
export class Residuals {
  private readonly data: Observations;
  private readonly standardized = remembering((robust: boolean) => {
    const summary = onSeriesScale(this.summary, robust);
    const standardizer = robust ? robustStandardizer(summary) : classicalStandardizer(summary);
    const { actual, predicted } = summary.data;
    return { summary, standardizer, zAt: (i: number) => standardizer && zOf(actual[i] - predicted[i], standardizer) };
  });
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
    const { summary, standardizer, zAt } = this.standardized(robust);
    // The report, its views and an export mostly ask by the same rule.
    const rule = `${threshold} ${robust}`;
    if (this.latestFlags?.rule !== rule || this.latestFlags.limit < limit)
      this.latestFlags = {
        rule,
        limit,
        found: flagResiduals(summary.data, standardizer, { threshold, robust, limit }),
      };
    const { worst, ...counts } = this.latestFlags.found;
    return {
      ...counts,
      rows: worst
        .slice(0, limit)
        .map((position): FlaggedRow => ({ ...this.describe(position), z: zAt(position) ?? 0 })),
    };
  }

  autocorrelation(): Autocorrelation {
    const { sample, options } = this.summary;
    const { positions, stretch, horizon, naturalLags } = errorSteps(sample);
    const residuals = centred(gather(scaledResiduals(sample.data), positions));
    const lags =
      !options.steps?.flaw && this.standardized(false).standardizer
        ? autocorrelations(residuals, stretch, naturalLags + PLOTTED_LAGS)
        : [];
    return {
      values: lags.slice(0, MAX_LAGS).map(({ value }) => value),
      bound: 2 / Math.sqrt(lags.at(0)?.pairs ?? 1),
      ahead: horizon === undefined ? undefined : { horizon, naturalLags },
    };
  }

  quantilePlot(): QuantilePlot {
    return quantilePlot(this.standardized(false).summary);
  }

  /** One series. */
  timeline(series: Stretch, { window, horizon }: Query<"timeline">): Pick<Timeline, "rows" | "points" | "horizons"> {
    const choice = oneForecastEach(this.data, series, horizon);
    const isWhole = !window && !choice && series.to - series.from === this.summary.rows;
    const { rows, positions } = isWhole
      ? this.summary.once(wholeTimeline)
      : choice
        ? timelinePositions(subset(this.data, choice.positions), 0, choice.positions.length, window)
        : timelinePositions(this.data, series.from, series.to, window);
    const band = this.data.bands?.at(0);
    const points = positions.map((at) => {
      const position = choice ? choice.positions[at] : at;
      const hasBounds = band && Number.isFinite(band.upper[position] - band.lower[position]);
      const bounds = hasBounds && { lower: band.lower[position], upper: band.upper[position] };
      return Object.assign(this.describe(position), { x: this.data.order?.[position] ?? position + 1 }, bounds || {});
    });
    return { rows, points, horizons: choice?.horizons };
  }

  /** `feature` has a value for each position, and is the x of the `feature` plot. */
  scatter({ plot, robust, window: zoom, include }: Query<"scatter">, feature?: Float64Array): Scatter {
    const { meanActual } = this.summary;
    const { summary, axes, yUnit } = this.plotted(plot, robust, feature);
    if (!yUnit) return { window: { x: axes.window.x, y: [-3, 3] }, rows: 0, points: [], trend: [], meanActual };

    const window = zoom ? unscaled(zoom, yUnit) : axes.window;
    const { rows, positions, density, trend } =
      zoom || plot === "feature" || summary !== this.summary
        ? binned(summary, { ...axes, window })
        : summary.once(WHOLE_PLOTS[plot]);

    const included =
      density && include ? this.positionsOf(include).filter(insideWindow(summary.data, { ...axes, window })) : [];
    const { zAt } = this.standardized(robust);
    const points = [...new Set([...positions, ...included])].map((position) => {
      const [row, z] = [this.describe(position), zAt(position)];
      const x = axes.x ? axes.x[position] : position + 1;
      return Object.assign(row, { x, y: plot === "standardized" ? (z ?? 0) : row[axes.y], z });
    });
    return {
      window: zoom ?? { x: window.x, y: window.y.map((y) => zOf(y, yUnit)) as Range },
      rows,
      points: points.sort((a, b) => a.x - b.x),
      density,
      trend: plot === "standardized" ? [] : trend,
      meanActual,
    };
  }

  box({ plot, robust, window }: Query<"box">, feature?: Float64Array): BoxedRows {
    const { summary, axes, yUnit } = this.plotted(plot, robust, feature);
    if (!yUnit) return { count: 0, rows: [] };
    const { count, positions } = boxedPositions(summary.data, { ...axes, window: unscaled(window, yUnit) });
    return { count, rows: positions.map((position) => rowAt(this.data, position) + 1) };
  }

  /** The rows that a plot draws, its axes in their units, and the unit that its y is shown in. */
  private plotted(plot: ScatterPlot, robust: boolean, feature?: Float64Array) {
    const axes = axesOf(this.summary, plot, feature);
    if (plot !== "standardized") return { summary: this.summary, axes, yUnit: UNSCALED };
    const { summary, standardizer } = this.standardized(robust);
    const window = { x: axes.window.x, y: axesOf(summary, plot).window.y };
    return { summary, axes: { ...axes, window }, yUnit: standardizer };
  }

  private positionsOf(rowNumbers: number[]): Uint32Array {
    const isWanted = amongRows(rowNumbers);
    return positionsWhere(this.summary.rows, (position) => isWanted(rowAt(this.data, position)));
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
