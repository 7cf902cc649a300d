import type { ChartDataset, ChartOptions } from "chart.js";
import type { Range, XY } from "../../src/core/queries";
import { faded, type Theme } from "./theme";

export interface Axis {
  title: string;
  range: Range;
  /** Whether ticks fall on whole numbers only. */
  whole?: boolean;
}

function scale({ title, range: [min, max], whole }: Axis, theme: Theme, upright: boolean) {
  const font = { family: theme.font, size: 11 };
  return {
    type: "linear" as const,
    min,
    max,
    offset: false,
    title: { display: true, text: title, color: theme.text, font, padding: 2 },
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

export function tooltipStyle(theme: Theme) {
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
  };
}

/** The stylesheet draws a sample of each under the same name. */
export type LineStyle = "guide" | "dashed" | "curve";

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
