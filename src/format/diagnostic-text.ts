import type { Autocorrelation, Distributions, QuantilePlot, Range, Timeline } from "../core/report/queries";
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

/** Forecasts may be made many steps apart, and then so are their errors of one horizon. */
export const lagNoun = ({ ahead }: Autocorrelation) => (ahead ? "forecast" : "step");

const stepsAhead = (horizon: number) => `${counted(horizon, "step")} ahead`;

export function describeLaggedErrors({ ahead }: Autocorrelation): string | undefined {
  return ahead && `Of the errors ${stepsAhead(ahead.horizon)}.`;
}

export function summarizeAutocorrelation(answer: Autocorrelation): string {
  const { values, bound, ahead } = answer;
  const natural = Math.min(ahead?.naturalLags ?? 0, values.length);
  const beyond = values.flatMap((value, index) =>
    index >= natural && Math.abs(value) > bound ? String(index + 1) : [],
  );
  const lags = counted(values.length - natural, natural > 0 ? "later lag" : "lag");
  return [
    `${PLOT_TITLES.autocorrelation}: ${formatNumber(values[0], 2)} at one ${lagNoun(answer)} apart.`,
    describeLaggedErrors(answer),
    natural > 0 && `Up to lag ${natural}, within the horizon, correlation is natural.`,
    natural < values.length && `Of ${lags}, those beyond ±${formatNumber(bound, 2)} are: ${listed(beyond) || "none"}.`,
  ]
    .filter(Boolean)
    .join(" ");
}

/** Which forecasts a timeline draws, where a time has several. */
export function describeForecastsDrawn({ horizons }: Timeline, horizon?: number): string | undefined {
  if (!horizons) return undefined;
  return horizon === undefined ? "Each time has its latest forecast." : `Forecasts are ${stepsAhead(horizon)}.`;
}

export function describeMeans({ period }: NonNullable<Timeline["means"]>): string {
  return period === "time" ? "Means of the rows at each time." : `Means by ${period}.`;
}

export function summarizeTimeline(answer: Timeline, titles: AxisTitles, horizon?: number): string {
  const { series, rows, points, means, xIsTime } = answer;
  const drawn = means?.points ?? points;
  const span = fromTo([drawn[0].x, drawn[drawn.length - 1].x], xIsTime);
  const rangeOf = (value: "actual" | "predicted") => fromTo(boundsOf(drawn.map((point) => point[value])));
  return [
    `${PLOT_TITLES.timeline}: ${counted(rows, "row")}${series ? ` of ${series.shown}` : ""}, with ${titles.x} ${span}.`,
    describeForecastsDrawn(answer, horizon),
    means
      ? `${describeMeans(means)} Actual means run ${rangeOf("actual")}, and predicted means ${rangeOf("predicted")}.`
      : describeWorst(points),
  ]
    .filter(Boolean)
    .join(" ");
}

const boundsOf = (values: number[]): Range => [Math.min(...values), Math.max(...values)];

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
