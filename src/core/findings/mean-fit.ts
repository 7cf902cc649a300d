import type { Dependence } from "../data/dependence";
import { autocorrelation } from "../statistics/autocorrelation";
import { tTwoTailed } from "../statistics/distributions";
import { quantiles } from "../statistics/quantiles";
import { testEstimate, testMean } from "../statistics/tests";
import { addMultiple, centred, clipped, correlation, dot, plus, times } from "../statistics/vectors";
import { MIN_SHARE } from "./thresholds";

/** What one pattern takes out of the residuals, after those before it. */
export interface Term {
  coefficient: number;
  /** Its share of the squared error. */
  share: number;
  p: number;
  /** The pattern, made orthogonal to those before. Times the coefficient, it is what was taken out. */
  shape: Float64Array;
}

export interface MeanFit {
  offset: Term;
  slope?: Term;
  bends: Term[];
  /** A steady drift, then a turn. */
  drifts: Term[];
  /** What is left. */
  residuals: Float64Array;
}

export interface MeanFitInput {
  residuals: Float64Array;
  /** The predictions. Regressing on the actual values would find a slope in every model. */
  level: Float64Array;
  time?: Float64Array;
  weight?: Float64Array;
  dependence?: Dependence;
}

/** The rows needed for the square, the cube and so on of the predictions. */
const ROWS_FOR_BENDS = [20, 50, 300, 300];
const SHARE_WORTH_A_TEST = MIN_SHARE / 20;
/** Later terms mostly vary within a unit. */
const MAX_TERMS_COUNTED = 4;
const ROWS_FOR_TURN = 50;
/** How far the t of a slope is off where predictions follow a random walk (Dickey and Fuller). */
const FEEDBACK_SHIFT = 1.5;
/** Powers of a far-out prediction would let one row decide the curve. */
const BEND_RANGE = [0.01, 0.99];

/** Regresses the residuals on one pattern at a time, with errors that hold for unequal variances (HC3). */
class SequentialRegression {
  private readonly taken: { shape: Float64Array; squares: number }[] = [];
  /** Brought up to date only for a test, which few patterns get. */
  private readonly leverage: { values: Float64Array; patterns: number };
  private readonly totalSquares: number;
  readonly residuals: Float64Array;

  constructor(private readonly input: MeanFitInput) {
    this.residuals = input.residuals.slice();
    this.leverage = { values: new Float64Array(input.residuals.length), patterns: 0 };
    this.totalSquares = dot(input.residuals, input.residuals, input.weight);
  }

  /** Gives nothing for a pattern that the earlier ones already hold. `chanceT` is how negative t is with no fault. */
  addTerm(pattern: Float64Array, nullShift = 0): Term | undefined {
    const { weight } = this.input;
    const shape = pattern.slice();
    for (const earlier of this.taken)
      addMultiple(shape, earlier.shape, -dot(shape, earlier.shape, weight) / earlier.squares);
    const squares = dot(shape, shape, weight);
    if (!(squares > 1e-12 * dot(pattern, pattern, weight))) return undefined;
    const coefficient = dot(shape, this.residuals, weight) / squares;
    addMultiple(this.residuals, shape, -coefficient);
    this.taken.push({ shape, squares });
    const share = (coefficient ** 2 * squares) / this.totalSquares || 0;
    const p = share < SHARE_WORTH_A_TEST ? 1 : this.test(coefficient, times(shape, weight), squares, nullShift);
    return { coefficient, share, shape, p };
  }

  /** A row's influence on the coefficient is its residual times `weighted` over `squares`. */
  private test(coefficient: number, weighted: Float64Array, squares: number, chanceT: number): number {
    const { residuals, leverage, input } = this;
    for (const { shape, squares } of this.taken.slice(leverage.patterns))
      addMultiple(leverage.values, times(times(shape, input.weight), shape), 1 / squares);
    leverage.patterns = this.taken.length;
    const terms = new Float64Array(weighted.length);
    for (let i = 0; i < terms.length; i++) {
      // A pattern that one row decides alone has no evidence, though that row's residual is then zero.
      if (leverage.values[i] > 1 - 1e-9) return 1;
      terms[i] = ((weighted[i] / squares) * residuals[i]) / (1 - leverage.values[i]);
    }
    let { t, df } = testEstimate(coefficient, terms, input.dependence);
    const units = input.dependence?.independent?.count;
    if (units !== undefined && !input.dependence?.isSerial && this.taken.length > 1) {
      // Each term has been fitted to these few units, which leaves their residuals too small (CR1). The units at
      // the ends of a term weigh most, so about half of them count as degrees of freedom.
      const left = Math.max(1, units - Math.min(this.taken.length, MAX_TERMS_COUNTED));
      [t, df] = [t * Math.sqrt(left / Math.max(1, units - 1)), Math.min(df, Math.max(1, left / 2))];
    }
    return tTwoTailed(t < 0 ? Math.min(0, t + chanceT) : t, df);
  }

  /** The squared error that a pattern would take out now. */
  gainFrom(pattern: Float64Array): number {
    const { weight } = this.input;
    return dot(pattern, this.residuals, weight) ** 2 / dot(pattern, pattern, weight) || 0;
  }
}

/** From 0 to 1: how far each error is carried into a slowly moving next prediction, which fakes a negative slope. */
function feedback({ residuals, dependence }: MeanFitInput, level: Float64Array): number {
  if (
    !dependence?.isInTime ||
    autocorrelation(level, 1, dependence.stretch).value < (dependence.isSeveralAhead ? 0.5 : 0.8)
  )
    return 0;
  // Several steps ahead, an error reaches the predictions only when its time has come.
  if (dependence.isSeveralAhead) return 1;
  const carried = correlation(residuals.subarray(0, -1), plus(level.subarray(1), level.subarray(0, -1), -1));
  return carried > 0.3 ? carried : 0;
}

export function fitMean(input: MeanFitInput): MeanFit {
  const regression = new SequentialRegression(input);
  const rows = input.residuals.length;
  const ones = new Float64Array(rows).fill(1);
  const offset = regression.addTerm(ones) ?? { coefficient: 0, share: 0, p: 1, shape: ones };
  const level = centred(input.level, input.weight);
  const time = input.time && centred(input.time, input.weight);

  // Where predictions trend, a slope and a drift look alike. The one that explains more is taken as the cause.
  const chanceT = FEEDBACK_SHIFT * feedback(input, level);
  const driftLeads = time !== undefined && (chanceT > 0 || regression.gainFrom(time) > regression.gainFrom(level));
  const drifts = driftLeads ? [regression.addTerm(time)] : [];
  const slope = regression.addTerm(level, chanceT);
  if (time && !driftLeads) drifts.push(regression.addTerm(time));

  if (slope && slope.share >= MIN_SHARE && rows >= ROWS_FOR_BENDS[0]) {
    // Where predictions trend, a slope's residuals run together, and would hide the offset.
    offset.p = testMean(plus(input.residuals, slope.shape, -slope.coefficient), input.dependence, input.weight).p;
  }

  const [low, high] = BEND_RANGE.map((share) => quantiles({ of: level }, [share])[0]);
  const inner = clipped(level, low, high);
  let power = inner;
  const bends = ROWS_FOR_BENDS.filter((needed) => rows >= needed).map(() =>
    regression.addTerm((power = times(power, inner))),
  );
  if (rows >= ROWS_FOR_TURN && time) drifts.push(regression.addTerm(times(time, time)));
  const present = (terms: (Term | undefined)[]) => terms.filter((term) => term !== undefined);
  return { offset, slope, bends: present(bends), drifts: present(drifts), residuals: regression.residuals };
}
