import { positionsWhere, subset, type Observations } from "../data/observations";
import { sampleOf, type Sample } from "../data/sample";
import { quantile } from "../statistics/quantiles";
import { bucketSums, type Adder, type Totals } from "./adder";
import { bucketsFor, oneBucket, type Buckets } from "./buckets";
import { extentOf, isConstant, type Extent } from "./extent";
import { mainSums, type MainSums } from "./sums";

/** The rows that have an actual value and so are due a prediction, and how many of them have one. */
export interface Judged {
  rows: number;
  predicted: number;
}

export interface SummaryOptions {
  judged?: Judged;
  /** Which rows these are, when they are not simply the table's. */
  scope?: string;
  predictors?: number;
  /** Whether to keep sums by bucket, as intervals need. */
  withIntervals?: boolean;
}

/** What a summary and its replicates have in common. */
interface Shared {
  extent: Extent;
  known: Map<unknown, unknown>;
  whole: Summary;
}

function weightedExtent({ data, extent }: Summary): Extent {
  const { weight } = data;
  return weight?.includes(0)
    ? extentOf(
        subset(
          data,
          positionsWhere(weight.length, (i) => weight[i] > 0),
        ),
      )
    : extent;
}

/** Equal weights must change nothing, and the weighted rule for quantiles does not interpolate. */
const unequalWeights = ({ data: { weight } }: Summary) => (weight?.some((w) => w !== weight[0]) ? weight : undefined);
export const medianActual = (summary: Summary) =>
  quantile({ of: summary.data.actual, weight: summary.quantileWeights }, 0.5);
const sample = ({ data }: Summary) => sampleOf(data);
const replicates = (summary: Summary) =>
  Array.from({ length: summary.buckets.count }, (_, bucket) => summary.without(bucket));

const buckets = ({ data, options }: Summary) =>
  options.withIntervals ? bucketsFor(data) : oneBucket(data.actual.length);

/** All that metrics are made from. Each pass over the rows is made on first use, and only once. */
export class Summary {
  private readonly shared: Shared;
  private readonly totals = new Map<Adder<Totals>, Totals>();
  private main: MainSums | undefined;

  private readonly leftOut: number | undefined;

  /** `from` gives an extent that is already known, or makes this a replicate of another summary. */
  constructor(
    readonly data: Observations,
    readonly options: SummaryOptions = {},
    from: { extent?: Extent; shared?: Shared; leftOut?: number } = {},
  ) {
    this.shared = from.shared ?? { extent: from.extent ?? extentOf(data), known: new Map(), whole: this };
    this.leftOut = from.leftOut;
  }

  get extent(): Extent {
    return this.shared.extent;
  }

  get buckets(): Buckets {
    return this.once(buckets);
  }

  /** Computes something of all the rows, the first time that this function is given. */
  once<Value>(compute: (whole: Summary) => Value): Value {
    const { known, whole } = this.shared;
    if (!known.has(compute)) known.set(compute, compute(whole));
    return known.get(compute) as Value;
  }

  /** Takes a value for `once` that was computed elsewhere. */
  adopt(compute: (whole: Summary) => unknown, value: unknown): void {
    this.shared.known.set(compute, value);
  }

  sum<Result extends Totals>(adder: Adder<Result>): Result {
    let total = this.totals.get(adder);
    if (!total)
      this.totals.set(
        adder,
        (total = this.leftOut === undefined ? this.sumOfAll(adder) : this.sumOfRest(adder, this.leftOut)),
      );
    return total as Result;
  }

  /** This summary with one bucket's rows left out of its sums. */
  without(leftOut: number): Summary {
    return new Summary(this.data, this.options, { shared: this.shared, leftOut });
  }

  get replicates(): Summary[] {
    return this.once(replicates);
  }

  get sums(): MainSums {
    return (this.main ??= this.sum(mainSums));
  }

  get rows(): number {
    return this.leftOut === undefined ? this.data.actual.length : this.sums.rows;
  }

  /** The total weight, which without weights is the number of rows. */
  get weight(): number {
    return this.sums.weight;
  }

  get meanActual(): number {
    return this.extent.actual.first + this.extent.actual.offset + this.sums.y / this.weight;
  }

  get meanResidual(): number {
    return this.extent.residual.first + this.extent.residual.offset + this.sums.e / this.weight;
  }

  get sse(): number {
    // Errors under 1e-154 square to nothing, which must not pass for a perfect fit.
    const { squaredError, absoluteError } = this.sums;
    return squaredError < Number.MIN_VALUE / Number.EPSILON && absoluteError > 0 ? NaN : squaredError;
  }

  get rmse(): number {
    return Math.sqrt(this.sse / this.weight);
  }

  /** Σ(y − ȳ)² */
  get sst(): number {
    return this.centred(this.sums.yy, this.sums.y);
  }

  /** Σ(p − p̄)² */
  get predictedSquares(): number {
    return this.centred(this.sums.pp, this.sums.p);
  }

  /** Σ(e − ē)² */
  get residualSquares(): number {
    return this.centred(this.sums.ee, this.sums.e);
  }

  /** Σ(y − ȳ)(p − p̄) */
  get products(): number {
    return this.sums.yp - (this.sums.y * this.sums.p) / this.weight;
  }

  get correlation(): number {
    return Math.max(-1, Math.min(1, this.products / Math.sqrt(this.sst) / Math.sqrt(this.predictedSquares)));
  }

  get actualIsConstant(): boolean {
    return isConstant(this.once(weightedExtent).actual);
  }

  get predictedIsConstant(): boolean {
    return isConstant(this.once(weightedExtent).predicted);
  }

  get quantileWeights(): Float64Array | undefined {
    return this.once(unequalWeights);
  }

  get medianActual(): number {
    return this.once(medianActual);
  }

  get sample(): Sample {
    return this.once(sample);
  }

  private centred(squares: number, total: number): number {
    return Math.max(0, squares - total * (total / this.weight));
  }

  private sumOfAll(adder: Adder<Totals>): Totals {
    const { keys, buckets } = this.once(bucketSums(adder));
    return Object.fromEntries(keys.map((key, at) => [key, buckets.reduce((total, bucket) => total + bucket[at], 0)]));
  }

  private sumOfRest(adder: Adder<Totals>, leftOut: number): Totals {
    const { whole } = this.shared;
    const rest = { ...whole.sum(adder) };
    const part = this.once(bucketSums(adder)).buckets[leftOut];
    let at = 0;
    for (const key in rest) rest[key] -= part[at++];
    return rest;
  }
}
