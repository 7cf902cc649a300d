import type { Observations } from "../observations";
import { quantile } from "../quantiles";
import { extentOf, isConstant, type Extent } from "./extent";
import { addSums, sumRows, type Sums } from "./sums";

/** Summing in blocks keeps rounding error from growing with the rows. */
const BLOCK_ROWS = 8192;

/** All that metrics are made from. What needs another pass over the rows is computed on first use. */
export class Summary {
  readonly extent: Extent;
  readonly sums: Sums;
  private knownMedianActual: number | undefined;

  constructor(
    private readonly data: Observations,
    readonly predictors?: number,
  ) {
    this.extent = extentOf(data);
    const blocks: Sums[] = [];
    for (let start = 0; start < data.actual.length; start += BLOCK_ROWS) {
      blocks.push(sumRows(data, this.extent, start, Math.min(start + BLOCK_ROWS, data.actual.length)));
    }
    this.sums = addSums(blocks);
  }

  get rows(): number {
    return this.sums.rows;
  }

  get meanActual(): number {
    return this.extent.actual.first + this.extent.actual.offset + this.sums.y / this.rows;
  }

  get meanResidual(): number {
    return this.extent.residual.first + this.extent.residual.offset + this.sums.e / this.rows;
  }

  get sse(): number {
    return this.sums.squaredError;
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

  get correlation(): number {
    const products = this.sums.yp - (this.sums.y * this.sums.p) / this.rows;
    return Math.max(-1, Math.min(1, products / Math.sqrt(this.sst) / Math.sqrt(this.predictedSquares)));
  }

  get actualIsConstant(): boolean {
    return isConstant(this.extent.actual);
  }

  get predictedIsConstant(): boolean {
    return isConstant(this.extent.predicted);
  }

  errorQuantile(share: number): number {
    return quantile({ of: this.data.actual, minus: this.data.predicted, absolute: true }, share);
  }

  /** The median absolute error of always predicting the median. */
  medianDeviation(): number {
    return quantile({ of: this.data.actual, center: this.medianActual(), absolute: true }, 0.5);
  }

  /** The mean absolute error of always predicting the median. */
  meanDeviation(): number {
    const { actual } = this.data;
    const center = this.medianActual();
    let total = 0;
    for (let i = 0; i < actual.length; i++) total += Math.abs(actual[i] - center);
    return total / this.rows;
  }

  private medianActual(): number {
    return (this.knownMedianActual ??= quantile({ of: this.data.actual }, 0.5));
  }

  private centred(squares: number, total: number): number {
    return Math.max(0, squares - total * (total / this.rows));
  }
}
