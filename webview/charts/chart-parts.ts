import type { ChartDataset, ChartOptions, Scale } from "chart.js";
import type { Range, XY } from "../../src/core/report/queries";
import { axisOffset, describeOffset, tickLabel } from "./number-ticks";
import { faded, type Theme } from "./theme";
import { timeTicks } from "./time-ticks";

export interface Axis {
  title: string;
  range: Range;
  /** Whether ticks fall on whole numbers only. */
  whole?: boolean;
  /** Whether values are times, in milliseconds since 1970. */
  time?: boolean;
}

/** Past this many points, marks overlap and lines cannot be followed. */
export const CROWD = 500;

const MARGIN = 0.04;

/** The range of `values`, with room for the points at its ends. */
export function around(values: number[]): Range {
  if (values.length === 0) return [0, 1];
  const low = values.reduce((a, b) => Math.min(a, b));
  const high = values.reduce((a, b) => Math.max(a, b));
  const margin = MARGIN * (high - low || Math.abs(high) || 1);
  return [low - margin, high + margin];
}

/** The room that a date needs along an axis. */
const TIME_LABEL_PIXELS = 70;

function labelWithDates(axis: Scale): void {
  axis.ticks = timeTicks([axis.min, axis.max], Math.max(3, axis.maxWidth / TIME_LABEL_PIXELS));
}

function scale({ title, range: [min, max], whole, time }: Axis, theme: Theme, upright: boolean) {
  const font = { family: theme.font, size: 11 };
  const offset = time ? 0 : axisOffset([min, max]);
  return {
    type: "linear" as const,
    min,
    max,
    offset: false,
    title: {
      display: true,
      text: offset ? [title, describeOffset(offset)] : title,
      color: theme.text,
      font,
      padding: 2,
    },
    afterTickToLabelConversion: time ? labelWithDates : undefined,
    border: { display: false },
    grid: { color: faded(theme.grid, theme.highContrast ? 0.25 : 0.1), drawTicks: false, offset: false },
    ticks: {
      color: theme.text,
      font,
      padding: 5,
      includeBounds: false,
      maxRotation: 0,
      // Skipping labels can drop the zero, so an upright axis has few enough for all to fit.
      autoSkip: !upright,
      maxTicksLimit: upright ? 7 : 8,
      autoSkipPadding: 12,
      precision: whole ? 0 : undefined,
      callback(this: Scale, value: number | string) {
        return tickLabel(Number(value), [this.min, this.max], offset);
      },
    },
  };
}

/** What every plot shares. With `parsing` off, Chart.js silently hides points unless each dataset is sorted by x. */
export function baseOptions(x: Axis, y: Axis, theme: Theme) {
  return {
    animation: false,
    parsing: false,
    maintainAspectRatio: false,
    locale: "en-US",
    layout: { autoPadding: false, padding: { top: 6, right: 6 } },
    interaction: { mode: "nearest", intersect: true },
    scales: { x: scale(x, theme, false), y: scale(y, theme, true) },
  } satisfies ChartOptions;
}

interface Hit {
  raw: unknown;
  dataIndex: number;
}

/** A tooltip on one item, since rows that coincide are all hit at once and would overflow the plot. */
export function tooltip<Point extends XY>(
  theme: Theme,
  describe: (point: Point, index: number) => [title: string, ...lines: string[]],
) {
  const text = ({ raw, dataIndex }: Hit) => describe(raw as Point, dataIndex);
  const font = { family: theme.font, size: 12 };
  return {
    backgroundColor: theme.tip,
    titleColor: theme.tipText,
    bodyColor: theme.tipText,
    borderColor: theme.tipBorder,
    borderWidth: 1,
    cornerRadius: 3,
    displayColors: false,
    titleFont: font,
    bodyFont: font,
    filter: (_: Hit, index: number) => index === 0,
    callbacks: { title: (hits: Hit[]) => hits.map((hit) => text(hit)[0]), label: (hit: Hit) => text(hit).slice(1) },
  };
}

/** The stylesheet draws a sample of each under the same name. */
export type LineStyle = "guide" | "dashed" | "curve";

/** How one of several lines is told from the others. */
export interface Stroke {
  color: string;
  dash: number[];
}

export function stroked(data: XY[], { color, dash }: Stroke, theme: Theme): ChartDataset<"scatter", XY[]> {
  return { ...line(data, "curve", theme), borderColor: color, backgroundColor: color, borderDash: dash };
}

/** A horizontal line across `range`. */
export function level(range: Range, y: number): XY[] {
  return range.map((x) => ({ x, y }));
}

/** The line y = x across `range`. */
export function diagonal(range: Range): XY[] {
  return range.map((x) => ({ x, y: x }));
}

/** A line that the pointer ignores. */
export function line(data: XY[], style: LineStyle, theme: Theme): ChartDataset<"scatter", XY[]> {
  return {
    type: "scatter",
    data,
    showLine: true,
    borderColor: style === "curve" ? theme.curve : theme.guide,
    borderWidth: style === "curve" ? 2 : 1,
    borderDash: style === "dashed" ? [4, 4] : [],
    borderJoinStyle: "round",
    pointRadius: 0,
    pointHitRadius: 0,
    pointHoverRadius: 0,
    clip: 0,
  };
}
