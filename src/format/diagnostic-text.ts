import type { Autocorrelation, Distributions, QuantilePlot, Timeline } from "../core/report/queries";
import { counted, formatNumber, listed } from "./numbers";
import { describeWorst, formatZ, fromTo, PLOT_TITLES, type AxisTitles } from "./plot-text";

// What each diagnostic plot shows, for someone who cannot see it. Each answer must hold something to draw.

export function summarizeQuantiles({ points }: QuantilePlot): string {
  const [lowest, highest] = [points[0], points[points.length - 1]];
  return (
    `${PLOT_TITLES.qq}: z runs from ${formatZ(lowest.y)} to ${formatZ(highest.y)}, ` +
    `where normal errors would run from ${formatZ(lowest.x)} to ${formatZ(highest.x)}.`
  );
}

export function summarizeAutocorrelation({ values, bound }: Autocorrelation): string {
  const beyond = values.flatMap((value, index) => (Math.abs(value) > bound ? String(index + 1) : []));
  return (
    `${PLOT_TITLES.autocorrelation}: ${formatNumber(values[0], 2)} at one step apart. ` +
    `Of ${counted(values.length, "lag")}, those beyond ±${formatNumber(bound, 2)} are: ${listed(beyond) || "none"}.`
  );
}

export function summarizeTimeline({ series, rows, points, xIsTime }: Timeline, titles: AxisTitles): string {
  const span = fromTo([points[0].x, points[points.length - 1].x], xIsTime);
  return (
    `${PLOT_TITLES.timeline}: ${counted(rows, "row")}${series ? ` of ${series.shown}` : ""}, ` +
    `with ${titles.x} ${span}. ${describeWorst(points)}`
  );
}

export function summarizeDistributions({ curves }: Distributions): string {
  const peaks = curves.map(({ name, points }) => {
    const peak = points.reduce((a, b) => (b.y > a.y ? b : a));
    return `${name} peaks near ${formatNumber(peak.x)}, with ${formatShare(peak.y)} of rows`;
  });
  return `${PLOT_TITLES.distributions}: ${peaks.join("; ")}.`;
}

export function formatShare(share: number): string {
  return `${Number((100 * share).toPrecision(3))}%`;
}
