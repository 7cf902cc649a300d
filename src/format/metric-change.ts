import type { MetricResult } from "../core/report/report";
import { formatMetric, type MetricDescription } from "./metric-table";
import { formatCount, formatNumber } from "./numbers";

export interface MetricChange {
  /** "−0.250 better", "+3", "no change" or "was undefined". */
  text: string;
  verdict?: "better" | "worse";
  /** The earlier value. */
  was: string;
}

/** Adding the same numbers in another order moves a result by less than this share. */
const ROUNDING = 1e-12;
const DIGITS = 3;

const LOSSES = { lower: (value: number) => value, higher: (value: number) => -value, zero: Math.abs, neither: () => 0 };

/** Nothing when the metric is new, or has no value now. */
export function metricChange(
  metric: MetricDescription,
  before: MetricResult | undefined,
  value: number | null,
): MetricChange | undefined {
  if (!before || value === null) return undefined;
  if (before.value === null) return { text: "was undefined", was: "undefined" };
  const was = formatMetric(metric, before.value);
  const size = Math.abs(value - before.value);
  if (size <= ROUNDING * Math.abs(before.value)) return { text: "no change", was };

  const loss = LOSSES[metric.better];
  const gain = loss(before.value) - loss(value);
  const verdict = gain === 0 ? undefined : gain > 0 ? "better" : "worse";
  const amount = metric.unit === "count" ? formatCount(size) : formatNumber(size, DIGITS);
  // A difference of percentages is in points.
  const difference = `${value > before.value ? "+" : "−"}${amount}${metric.unit === "percent" ? " pt" : ""}`;
  return { text: verdict ? `${difference} ${verdict}` : difference, verdict, was };
}
