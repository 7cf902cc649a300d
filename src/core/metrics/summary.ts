import { Dependence } from "../data/dependence";
import { subset, type Observations } from "../data/observations";
import { positionsWhere } from "../data/positions";
import { sampleOf, type Sample } from "../data/sample";
import type { Extent } from "../kernels/bounds";
import { bucketsFor, oneBucket, type Buckets } from "./buckets";
import { extentOf, isConstant } from "./extent";
import type { PassInput, Sums, Totals } from "./pass";
import type { SummaryOptions } from "./summary-options";
import { mainSums, type MainSums } from "./sums";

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

const sample = ({ data }: Summary) => sampleOf(data);
const replicates = (summary: Summary) =>
  Array.from({ length: summary.buckets.count }, (_, bucket) => summary.without(bucket));

const dependence = ({ data }: Summary) => Dependence.of(data);
const buckets = (summary: Summary) =>
  summary.options.withIntervals ? bucketsFor(summary.dependence, summary.rows) : oneBucket(summary.rows);

/** All that metrics are made from. Each pass over the rows is made on first use, and only once. */
export class Summary implements PassInput {
  private readonly shared: Shared;
  private readonly totals = new Map<Sums, Totals>();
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

  get dependence(): Dependence | undefined {
    return this.once(dependence);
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

  sum<Result extends Totals>(sums: Sums<Result>): Result {
    if (!this.totals.has(sums))
      this.totals.set(sums, this.leftOut === undefined ? this.sumOfAll(sums) : this.sumOfRest(sums, this.leftOut));
    return this.totals.get(sums) as Result;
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

  get mae(): number {
    return this.sums.absoluteError / this.weight;
  }

  get actualSd(): number {
    return Math.sqrt(this.sst / this.weight);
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

  get sample(): Sample {
    return this.once(sample);
  }

  private centred(squares: number, total: number): number {
    return Math.max(0, squares - total * (total / this.weight));
  }

  private sumOfAll(sums: Sums): Totals {
    const { keys, buckets } = this.once(sums);
    return Object.fromEntries(keys.map((key, at) => [key, buckets.reduce((total, bucket) => total + bucket[at], 0)]));
  }

  private sumOfRest(sums: Sums, leftOut: number): Totals {
    const { whole } = this.shared;
    const rest = { ...whole.sum(sums) };
    const part = this.once(sums).buckets[leftOut];
    let at = 0;
    for (const key in rest) rest[key] -= part[at++];
    return rest;
  }
}
