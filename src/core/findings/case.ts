import { Dependence } from "../data/dependence";
import { gather, positionsWhere, stretchesOf } from "../data/positions";
import { sampleWhere, type Sample } from "../data/sample";
import type { Summary } from "../metrics/summary";
import type { Collinearity } from "../regression/collinearity";
import { featureWhere, type Feature } from "../segments/feature";
import { findSegments, type FoundSegment } from "../segments/search";
import { rankShares } from "../statistics/ranks";
import { designEffect } from "../statistics/tests";
import { mean, plus, rootMeanSquare, tabulate, times } from "../statistics/vectors";
import type { DominantOutliers } from "./dominant-outliers";
import { fitMean, type MeanFit, type Term } from "./mean-fit";
import { scaledResiduals, seriesScale } from "./series-scale";
import { fitSpread, flattened, winsorized, type SpreadFit } from "./spread-fit";

/** What is known of how a model was trained. */
export interface Training<Rows = Summary> {
  isHeldOut: boolean;
  /** The rows that it was trained on, where the table has them apart. */
  train?: Rows;
  /** Of a model that was fitted here. */
  collinearity?: Collinearity;
}

/** What is known of a model besides its sampled rows. */
export interface ModelContext extends Training {
  /** All of its rows. */
  whole: Summary;
  /** One summary for each of its prediction intervals. */
  bands: Summary[];
  outliers?: DominantOutliers;
  /** The p-value that a finding must get under. */
  alpha: number;
}

/**
 * A model's residuals, with one kind of fault after another regressed out, so that each check sees only what the ones
 * before it cannot explain: dominant outliers, the mean, the spread, and then segments.
 */
export class Case {
  /** The rows being judged: all but the dominant outliers. */
  readonly summary: Summary;
  private readonly known = new Map<string, unknown>();

  constructor(
    readonly sample: Sample,
    readonly features: Feature[],
    readonly context: ModelContext,
  ) {
    this.summary = context.outliers?.rest ?? context.whole;
  }

  /** The case for those of a sample's rows that are kept. */
  static of(
    sample: Sample,
    features: Feature[],
    circumstances: ModelContext,
    isKept?: (position: number) => boolean,
  ): Case {
    if (!isKept) return new Case(sample, features, circumstances);
    const kept = sampleWhere(sample, isKept);
    return new Case(
      kept,
      features.map((feature) => featureWhere(feature, kept.positions)),
      circumstances,
    );
  }

  get rows(): number {
    return this.sample.data.actual.length;
  }

  get scale(): Float64Array | undefined {
    return this.once("scale", () => seriesScale(this.sample.data));
  }

  /** On each series' own scale. */
  get residuals(): Float64Array {
    return this.once("residuals", () => scaledResiduals(this.sample.data, this.scale));
  }

  get dependence(): Dependence | undefined {
    return this.once("dependence", () => Dependence.of(this.sample.data, this.sample.stretch));
  }

  /** The rank of each row's time, from 0 to 1. */
  get time(): Float64Array | undefined {
    return this.once("time", () => this.sample.data.order && rankShares(this.sample.data.order));
  }

  get mean(): MeanFit {
    const { residuals, time, dependence } = this;
    return this.once("mean", () =>
      fitMean({ residuals, level: this.level(), time, dependence, weight: this.sample.data.weight }),
    );
  }

  get spread(): SpreadFit {
    return this.once("spread", () => {
      const { horizon } = this.sample.data;
      const longest = this.dependence?.reach() ?? 1;
      // Errors grow with the horizon by nature, which would pass for heavy tails.
      const shares = horizon && longest > 1 && tabulate(this.rows, (i) => Math.max(0, horizon[i] - 0.5 || 0) / longest);
      const residuals = shares ? flattened(this.mean.residuals, shares) : this.mean.residuals;
      return fitSpread(residuals, this.levelRanks, this.time, this.dependence);
    });
  }

  get segments(): FoundSegment[] {
    return this.once("segments", () => {
      const { residuals, sizeRanks } = this.spread;
      return findSegments(this.features, {
        // Conover's squared ranks: the large errors are where a wider spread shows.
        sizeScores: times(sizeRanks, sizeRanks),
        signScores: winsorized(residuals),
        actual: this.sample.data.actual,
        residuals: this.residuals,
        unexplained: residuals,
        weight: this.sample.data.weight,
        dependence: this.dependence,
        alpha: this.context.alpha,
      });
    });
  }

  /** The mean residual of the rows whose predictions rank within these shares. */
  meanResidualBetween(from: number, to: number): number {
    const ranks = this.levelRanks;
    const { weight } = this.sample.data;
    const rows = positionsWhere(this.rows, (i) => ranks[i] >= from && ranks[i] <= to);
    return mean(gather(this.residuals, rows), weight && gather(weight, rows));
  }

  /** Scaled residuals in the target's units again. */
  inUnits(residuals: Float64Array): Float64Array {
    return times(residuals, this.scale);
  }

  /** The rows that would tell as much about these values if they were independent. */
  effectiveRows(values: Float64Array): number {
    const effects = (this.dependence?.clusterings() ?? []).map((clusters) => designEffect(values, clusters));
    return this.rows / Math.max(1, ...effects);
  }

  /** The RMSE that would be left if these patterns were taken out of the predictions. */
  rmseWithout(terms: Term[]): number {
    const left = terms.reduce((rest, { shape, coefficient }) => plus(rest, shape, -coefficient), this.residuals);
    const [after, before] = [left, this.residuals].map((residuals) =>
      rootMeanSquare(this.inUnits(residuals), this.sample.data.weight),
    );
    return (this.summary.rmse * after) / before;
  }

  private once<Value>(key: string, compute: () => Value): Value {
    if (!this.known.has(key)) this.known.set(key, compute());
    return this.known.get(key) as Value;
  }

  /**
   * The predictions; with several series, each against the mean of its series so far. The whole series' mean would
   * take in later predictions, which depend on this row's error, and fake a slope.
   */
  private level(): Float64Array {
    const { predicted, series } = this.sample.data;
    const { scale } = this;
    if (!scale) return predicted;
    const level = new Float64Array(this.rows);
    for (const { from, to } of stretchesOf(series, this.rows)) {
      for (let [i, total] = [from, 0]; i < to; i++) {
        total += predicted[i] - predicted[from];
        level[i] = (predicted[i] - predicted[from] - total / (i - from + 1)) / scale[i];
      }
    }
    return level;
  }

  private get levelRanks(): Float64Array {
    return this.once("level ranks", () => {
      const { predicted, series } = this.sample.data;
      if (!series) return rankShares(predicted);
      const ranks = new Float64Array(this.rows);
      for (const { from, to } of stretchesOf(series, this.rows))
        ranks.set(rankShares(predicted.subarray(from, to)), from);
      return ranks;
    });
  }
}
