import type { Condition } from "../choices/choices";
import type { Dependence } from "../data/dependence";
import { gather, positionsWhere } from "../data/positions";
import { MIN_RATIO, MIN_SHARE } from "../findings/thresholds";
import { ar1Inflation, autocorrelation } from "../statistics/autocorrelation";
import { normalTwoTailed } from "../statistics/distributions";
import { designEffect, meanClusterSize } from "../statistics/tests";
import { centred, dot, mean, rootMeanSquare, sum, tabulate } from "../statistics/vectors";
import { MAX_BINS_IN_PAIRS, spansOf, TallyTable, type Scores, type Span, type Tally } from "./candidates";
import { conditionOn, featureWhere, type Feature } from "./feature";

export interface SearchInput {
  /** Bounded scores of what the other checks left of each residual. */
  sizeScores: Float64Array;
  signScores: Float64Array;
  actual: Float64Array;
  residuals: Float64Array;
  unexplained: Float64Array;
  weight?: Float64Array;
  dependence?: Dependence;
  alpha: number;
}

export interface FoundSegment {
  filter: Condition[];
  isInside: Uint8Array;
  /** Corrected for every candidate. */
  p: number;
  /** Its RMSE over that of the other rows. */
  ratio: number;
  /** The share of the squared error at stake. */
  share: number;
  /** Whether it stands out by an offset alone, and not by a larger error. */
  isOffset: boolean;
}

interface Candidate {
  spans: Span[];
  z: number;
  /** Its Bonferroni multiplier. */
  tried: number;
}

const MAX_SEGMENTS = 3;
const MIN_ROWS = 8;
const MAX_ROW_SHARE = 0.7;
/** Pairs are searched among the features that do best alone, and corrected for as if among all. */
const FEATURES_IN_PAIRS = 10;
/** Each condition of a pair must matter this much within the other, and keep no more than this share of its rows. */
const Z_TO_NARROW = 3.8;
const NARROWED_SHARE = 0.8;
/** The candidates with most evidence, of which the first that is large enough is taken. */
const FINALISTS = 4;
/** An offset that leaves the error no larger than elsewhere must hold this share of it. */
const MIN_OFFSET_SHARE = 0.1;

/** Finds the clearest weak segment, sets its rows aside, and looks again. */
export function findSegments(features: Feature[], input: SearchInput): FoundSegment[] {
  const found: FoundSegment[] = [];
  const inflation = inflationByFeature(features, input);
  while (found.length < MAX_SEGMENTS) {
    const positions = positionsWhere(input.residuals.length, (i) => found.every(({ isInside }) => !isInside[i]));
    const inPlay = new Map(
      found.length > 0 ? features.map((feature) => [feature, featureWhere(feature, positions)]) : [],
    );
    const scores: Scores = {
      binsOf: (feature) => (inPlay.get(feature) ?? feature).bins,
      size: standardized(gather(input.sizeScores, positions)),
      sign: standardized(gather(input.signScores, positions)),
    };
    const next = evidentCandidates(features, scores, inflation, input.alpha)
      .map(({ spans, p }) => measure(spans, p, positions, input))
      // After one range of a smooth effect is set aside, the next range is the worst, which says nothing new.
      .find((segment) => segment && !(found.length > 0 && segment.isOffset && sharesColumns(segment, found)));
    if (!next) break;
    found.push(next);
  }
  return found;
}

function sharesColumns({ filter }: FoundSegment, others: FoundSegment[]): boolean {
  return others.some((other) =>
    other.filter.some(({ column }) => filter.some((condition) => condition.column === column)),
  );
}

function standardized(values: Float64Array): Float64Array {
  const deviations = centred(values);
  const spread = rootMeanSquare(deviations) || 1;
  return tabulate(values.length, (i) => deviations[i] / spread);
}

/**
 * How many times a feature's scores vary more than for independent rows. One that changes slowly can line up with a
 * run of large errors by chance, and one that is shared within clusters has only as much evidence as they give (Moulton).
 */
function inflationByFeature(features: Feature[], input: SearchInput): Map<Feature, number> {
  const { dependence, sizeScores, signScores, actual } = input;
  const persistence = (values: Float64Array) =>
    dependence?.isInTime ? Math.max(0, autocorrelation(centred(values), 1, dependence.stretch).value) : 0;
  const ofScores = Math.max(persistence(sizeScores), persistence(signScores));
  const clusterings = (dependence?.clusterings() ?? []).flatMap((clusters) => {
    const excess = Math.max(designEffect(sizeScores, clusters), designEffect(signScores, clusters)) - 1;
    const correlationIn = (values: Float64Array) =>
      Math.min(1, (designEffect(values, clusters) - 1) / (meanClusterSize(clusters) - 1));
    return excess > 0.05 && meanClusterSize(clusters) > 1 ? { clusters, excess, correlationIn } : [];
  });
  return new Map(
    features.map((feature) => {
      if (ofScores <= 0.02 && clusterings.length === 0) return [feature, 1];
      const bins = Float64Array.from(feature.bins);
      const effects = clusterings.map(({ clusters, excess, correlationIn }) => {
        const shared = correlationIn(bins);
        // That one site is weak is a claim about that site, and its rows are the evidence, unless they repeat one case.
        const namesClusters = !feature.isRange && shared > 0.99 && new Set(feature.bins).size === clusters.count;
        return namesClusters && correlationIn(actual) < 0.99 ? 1 : 1 + excess * shared;
      });
      return [feature, Math.max(ofScores > 0.02 ? ar1Inflation(ofScores * persistence(bins)) : 1, ...effects)];
    }),
  );
}

/** How far a part's scores stand from those of the whole that it is in: larger, or off to either side. */
function zWithin(part: Tally, whole: Tally): number {
  const share = part.rows / whole.rows;
  const standardError = Math.sqrt(part.rows * (1 - share));
  return Math.max(part.size - share * whole.size, Math.abs(part.sign - share * whole.sign)) / standardError || 0;
}

function evidentCandidates(features: Feature[], scores: Scores, inflation: Map<Feature, number>, alpha: number) {
  const all: Tally = { rows: scores.size.length, size: 0, sign: 0 };
  const fits = ({ rows }: Tally) => rows >= Math.max(MIN_ROWS, all.rows / 200) && rows <= MAX_ROW_SHARE * all.rows;
  const discount = (...spans: Span[]) =>
    Math.sqrt(Math.max(...spans.map(({ feature }) => inflation.get(feature) ?? 1)));
  // An offset on one side of a cut is the opposite offset on the other, so each side is offered.
  const bestTwo = (candidates: Candidate[]) => candidates.sort((a, b) => b.z - a.z).slice(0, 2);

  const singles = features.map((feature) => {
    const table = new TallyTable(scores, feature);
    const tried = spansOf(feature, false)
      .map((span) => ({ span, tally: table.tally(span) }))
      .filter(({ tally }) => fits(tally));
    const ends = spansOf(feature, true)
      .map((span) => ({ span, tally: table.tally(span) }))
      .filter(({ tally }) => tally.rows >= MIN_ROWS && tally.rows < all.rows);
    return {
      feature,
      ends,
      best: bestTwo(
        tried.map(({ span, tally }) => ({
          spans: [span],
          z: zWithin(tally, all) / discount(span),
          tried: features.length * tried.length,
        })),
      ),
    };
  });

  const pairable = singles.filter(({ feature }) => feature.binCount <= MAX_BINS_IN_PAIRS);
  const pairCount = (pairable.length * (pairable.length - 1)) / 2;
  const leading = pairable.sort((a, b) => (b.best.at(0)?.z ?? 0) - (a.best.at(0)?.z ?? 0)).slice(0, FEATURES_IN_PAIRS);
  const pairs = leading.flatMap((down, at) =>
    leading.slice(at + 1).flatMap((across) => {
      const table = new TallyTable(scores, down.feature, across.feature);
      let best: Candidate | undefined;
      for (const first of down.ends) {
        for (const second of across.ends) {
          const tally = table.tally(first.span, second.span);
          const narrows = tally.rows <= NARROWED_SHARE * Math.min(first.tally.rows, second.tally.rows);
          const z = narrows && fits(tally) ? zWithin(tally, all) : 0;
          if (
            z <= (best?.z ?? Z_TO_NARROW) ||
            Math.min(zWithin(tally, first.tally), zWithin(tally, second.tally)) < Z_TO_NARROW
          )
            continue;
          best = { spans: [first.span, second.span], z, tried: pairCount * down.ends.length * across.ends.length };
        }
      }
      return best ? [{ ...best, z: best.z / discount(...best.spans) }] : [];
    }),
  );

  // Three tails for each candidate. Half of the error rate goes to single columns and half to pairs, in equal shares.
  const strength = ({ z, tried }: Candidate) => z ** 2 - 2 * Math.log(tried);
  return [...singles.flatMap(({ best }) => best), ...pairs]
    .map((candidate) => ({ ...candidate, p: 3 * candidate.tried * normalTwoTailed(candidate.z) }))
    .filter(({ p }) => p < alpha)
    .sort((a, b) => strength(b) - strength(a))
    .slice(0, FINALISTS);
}

/** Sizes a candidate among the rows in play, and gives nothing if it is too slight to matter. */
function measure(
  spans: Span[],
  p: number,
  inPlay: Uint32Array,
  { residuals, unexplained, weight }: SearchInput,
): FoundSegment | undefined {
  const isInside = new Uint8Array(residuals.length).fill(1);
  for (const { feature, first, last } of spans) {
    for (let i = 0; i < isInside.length; i++) if (feature.bins[i] < first || feature.bins[i] > last) isInside[i] = 0;
  }
  const [inside, outside] = [1, 0].map((side) => {
    const positions = inPlay.filter((i) => isInside[i] === side);
    const weights = weight && gather(weight, positions);
    const [errors, left] = [residuals, unexplained].map((values) => gather(values, positions));
    return {
      mass: weights ? sum(weights) : positions.length,
      mse: rootMeanSquare(errors, weights) ** 2,
      bias: mean(errors, weights),
      leftMse: rootMeanSquare(left, weights) ** 2,
      leftBias: mean(left, weights),
    };
  });
  const totalSquares = dot(residuals, residuals, weight);
  const massShare = inside.mass / (inside.mass + outside.mass);
  const ratio = Math.sqrt(inside.mse / outside.mse);
  const excess = (inside.mass * (inside.mse - outside.mse)) / totalSquares;
  // The other checks' faults also make some rows worse than others, so the segment must differ in what they left.
  const leftOffset =
    (massShare * (1 - massShare) * (inside.leftBias - outside.leftBias) ** 2) /
    (massShare * inside.leftMse + (1 - massShare) * outside.leftMse);
  const differs = inside.leftMse >= MIN_RATIO ** 2 * outside.leftMse || leftOffset >= MIN_SHARE;
  const isWorse = differs && ratio >= MIN_RATIO && excess >= MIN_SHARE;
  const offsetShare = (inside.mass * (1 - massShare) * (inside.bias - outside.bias) ** 2) / totalSquares;
  const isOffset =
    Math.min(leftOffset, offsetShare) >= MIN_OFFSET_SHARE && Math.abs(inside.bias) >= Math.abs(outside.bias);
  if (!isWorse && !isOffset) return undefined;
  const filter = spans.map(({ feature, first, last }) => conditionOn(feature, first, last));
  return { filter, isInside, p, ratio, share: isWorse ? excess : offsetShare, isOffset: !isWorse };
}
