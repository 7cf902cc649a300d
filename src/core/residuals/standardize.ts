import { stretchesOf } from "../data/positions";
import { once } from "../data/remembering";
import { seriesScale } from "../findings/series-scale";
import { boundsOf, largestSize } from "../metrics/extent";
import { Summary } from "../metrics/summary";
import { median, quantile } from "../statistics/quantiles";
import { absolute, dot, plus, rootMeanSquare } from "../statistics/vectors";

/** z = (residual − center) / scale. */
export interface Standardizer {
  center: number;
  scale: number;
}

/** Makes a median absolute deviation estimate the standard deviation of normal errors. */
export const MAD_TO_SD = 1.4826;

/** Residuals closer than this differ only by how the values were rounded to binary. */
export function roundingNoise({ extent }: Summary): number {
  return 64 * Number.EPSILON * Math.max(largestSize(extent.actual), largestSize(extent.predicted));
}

/** About the mean residual, with no weights. */
const residualSquares = ({ sums }: Summary) => sums.unweightedEE;

/** Null when the residuals have no spread to measure against. */
export function classicalStandardizer(summary: Summary): Standardizer | null {
  const { min, max, first, offset } = summary.extent.residual;
  const scale = Math.sqrt(summary.once(residualSquares) / (summary.rows - 1));
  const varies = max - min > roundingNoise(summary) && scale > 0 && Number.isFinite(scale);
  return varies ? { center: first + offset, scale } : null;
}

/** From medians, so that one huge error cannot hide the others. Null when most residuals are equal. */
export function robustStandardizer(summary: Summary): Standardizer | null {
  const { actual, predicted } = summary.data;
  const center = quantile({ of: actual, minus: predicted }, 0.5);
  const deviation = quantile({ of: actual, minus: predicted, center, absolute: true }, 0.5);
  return deviation > roundingNoise(summary) ? { center, scale: MAD_TO_SD * deviation } : null;
}

/** A shorter series takes its scale from the others, as an outlier would make up most of its own. */
const ROWS_FOR_OWN_SCALE = 12;

/** With several series, rows whose residuals are each over their own series' scale. Otherwise the summary itself. */
export function onSeriesScale(summary: Summary, robust: boolean): Summary {
  const { actual, predicted, series } = summary.data;
  if (!series || series[0] === series[series.length - 1]) return summary;
  const [residuals, ofPeers] = [plus(actual, predicted, -1), once(() => seriesScale(summary.data, ROWS_FOR_OWN_SCALE))];
  for (const { from, to } of stretchesOf(series, series.length)) {
    const own = residuals.subarray(from, to);
    const noise = 64 * Number.EPSILON * Math.abs(actual[from]);
    const scale =
      own.length < ROWS_FOR_OWN_SCALE
        ? (ofPeers()?.[from] ?? 1)
        : (robust && MAD_TO_SD * median(absolute(own))) || rootMeanSquare(own);
    for (let i = 0; i < own.length; i++) own[i] = scale > noise ? own[i] / scale : 0;
  }
  const [bounds, zero] = [boundsOf(residuals), { min: 0, max: 0, first: 0, offset: 0 }];
  const extent = { actual: bounds, predicted: zero, residual: bounds };
  const scaled = new Summary({ actual: residuals, predicted: new Float64Array(residuals.length) }, {}, { extent });
  // These are about 1 in size, so the short formula loses nothing, and it saves a pass for all the sums.
  scaled.adopt(
    residualSquares,
    Math.max(0, dot(residuals, residuals) - residuals.length * (bounds.first + bounds.offset) ** 2),
  );
  return scaled;
}
