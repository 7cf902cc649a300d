import { finiteBounds } from "../plots/range";
import type { Independent } from "../report/report";
import { seededDraws, shuffle } from "../statistics/random";
import { countBelow } from "../statistics/vectors";
import type { Observations } from "./observations";
import { coded, gather, stretchesOf, type Stretch } from "./positions";
import { once } from "./remembering";

/** Each row's cluster, from 0. */
export interface Clusters {
  of: ArrayLike<number>;
  count: number;
  /** Whether neighbouring clusters are neighbours in time. */
  areInOrder?: boolean;
}

/** Stretches that follow each other from position 0, each in one unit. */
export type UnitStretches = (Stretch & { unit: number })[];

/** The parts that a jackknife leaves out in turn, which are nearly independent of each other. */
export type Units = { count: number; areInOrder: boolean } & ({ stretches: UnitStretches } | { of: Uint32Array });

const MAX_UNITS = 200;
/** Fewer clusters than this cannot measure their own variance well enough to be used unasked. */
const MIN_CLUSTERS = 5;
const MIN_BLOCKS = 8;
/** With this many series, they are the units that vary, and not stretches of time. */
const MANY_SERIES = 30;
/** The steps over which errors are taken to be related, when no horizon says. */
const USUAL_REACH = 4;
/** The forecasts of each actual value, on average, from which windows are taken to overlap. */
const MIN_OVERLAP = 1.2;

const usualBlocks = (times: number) => Math.min(MAX_UNITS, times, Math.max(MIN_BLOCKS, Math.round(Math.sqrt(times))));
/** Blocks of two horizons each, or of one where that would leave too few. */
const roomyBlocks = (horizons: number) =>
  Math.max(1, Math.floor(Math.max(horizons / 2, Math.min(horizons, MIN_BLOCKS))));

const clustersBy = (values: Float64Array): Clusters => {
  const { codes, firstRows } = coded(values);
  return { of: codes, count: firstRows.length };
};

/** Which rows go together: groups, series, times and overlapping horizons. Intervals and tests ask here, and nowhere else. */
export class Dependence {
  private constructor(
    private readonly data: Observations,
    /** The same for rows of one unbroken stretch of one series. */
    readonly stretch: Float64Array | undefined,
  ) {}

  /** Undefined for independent rows. */
  static of(data: Observations, stretch = data.series): Dependence | undefined {
    const dependence = new Dependence(data, stretch);
    return data.order || dependence.groups() ? dependence : undefined;
  }

  get isInTime(): boolean {
    return this.data.order !== undefined;
  }

  get isSeveralAhead(): boolean {
    return (this.reach() ?? 1) > 1;
  }

  /** Whether nothing says how far in time errors are related, so that it must be estimated from row to row. */
  get isSerial(): boolean {
    return this.isInTime && this.groups()?.of !== "series" && !this.isSeveralAhead;
  }

  /** The series, where they are the units but too few for a t distribution to hold. */
  get fewSeries(): Stretch[] | undefined {
    return this.groups()?.of === "series" && this.series().length < MANY_SERIES ? this.series() : undefined;
  }

  /** The longest horizon, within which forecasts share their surprises. */
  readonly reach = once(() => this.data.horizon && Math.max(1, finiteBounds(this.data.horizon).max));

  private readonly series = once(() => stretchesOf(this.data.series, this.data.actual.length));

  /** The distinct times of the series with most rows. */
  private readonly timeCount = once(() => {
    const { from, to } = this.series().reduce((a, b) => (b.to - b.from > a.to - a.from ? b : a));
    const { order } = this.data;
    let count = 0;
    for (let i = from; i < to; i++) count += +(i === from || !order || order[i] !== order[i - 1]);
    return count;
  });

  /** How many horizons fit into the table's span. Infinite when the horizon is not known. */
  get windows(): number {
    return this.isInTime ? this.timeCount() / (this.reach() ?? 0) : Infinity;
  }

  /** Whether each forecast ends where the next begins. */
  private hasSeparateWindows(): boolean {
    const { horizon } = this.data;
    const rows = this.series().reduce((most, { from, to }) => Math.max(most, to - from), 0);
    return !!horizon && rows === this.timeCount() && finiteBounds(horizon).min === 1;
  }

  /** The clusters that are drawn independently of each other, if the rows have any. */
  private readonly groups = once((): { count: number; of: Independent["of"]; clusters: () => Clusters } | undefined => {
    const { group, series, order, cutoff } = this.data;
    const by = (of: Independent["of"], values: Float64Array, least: number) => {
      const clusters = clustersBy(values);
      return clusters.count >= least ? { count: clusters.count, of, clusters: () => clusters } : undefined;
    };
    if (group) return by("groups", group, 2);
    const { length: count } = this.series();
    const isShort = () => !order || this.timeCount() < MIN_CLUSTERS * (this.reach() ?? USUAL_REACH);
    if (series && (count >= MANY_SERIES || (count >= Math.min(MIN_CLUSTERS, this.windows + 1) && isShort())))
      return { count, of: "series", clusters: () => clustersBy(series) };
    if (!cutoff || order) return undefined;
    const blocks = this.cutoffBlocks(cutoff);
    return blocks ? by("blocks", blocks, 1) : by("cutoffs", cutoff, MIN_CLUSTERS);
  });

  /** With no time of their own, windows that overlap show it by repeating actual values, and then go together in blocks. */
  private cutoffBlocks(cutoff: Float64Array): Float64Array | undefined {
    const { actual } = this.data;
    const distinct = gather(cutoff, coded(cutoff).firstRows).sort();
    const overlap = Math.min(actual.length / coded(actual).firstRows.length, actual.length / distinct.length);
    if (overlap < MIN_OVERLAP) return undefined;
    const count = Math.min(roomyBlocks(distinct.length / Math.ceil(overlap)), usualBlocks(distinct.length));
    return cutoff.map((time) => Math.floor((countBelow(distinct, time) * count) / distinct.length));
  }

  /** About √n blocks, each taking the same part of every series. Each is a horizon long or more, and where there is room two. */
  private readonly timeBlocks = once(() => {
    const { order } = this.data;
    const times = this.timeCount();
    // A few times, such as three years, are labels more than a course in time.
    if (!order || (times < MIN_BLOCKS && times < order.length / this.series().length / 2 && !this.data.horizon))
      return undefined;
    const horizons = times / (this.reach() ?? 0);
    const roomy = this.hasSeparateWindows() ? Math.max(1, Math.floor(horizons)) : roomyBlocks(horizons);
    const count = Math.min(roomy, usualBlocks(times));
    const stretches = this.series().flatMap(({ from, to }) => {
      const edges = Array.from({ length: count }, (_, block) => {
        const time = order[from + Math.floor((block * (to - from)) / count)];
        return from + countBelow(order.subarray(from, to), time);
      });
      return edges.map((start, unit) => ({ unit, from: start, to: edges[unit + 1] ?? to }));
    });
    return withoutEmptyUnits(stretches);
  });

  /** Undefined when the rows may as well be drawn one by one. */
  readonly units = once((): Units | undefined => {
    const groups = this.groups();
    if (!groups) return this.timeBlocks();
    const count = Math.min(MAX_UNITS, groups.count);
    const unitOf = shuffle(
      new Uint32Array(groups.count).map((_, at) => at % count),
      seededDraws(),
    );
    if (groups.of === "series")
      return { count, areInOrder: false, stretches: this.series().map((one, at) => ({ ...one, unit: unitOf[at] })) };
    const { of: clusterOf } = groups.clusters();
    const of = new Uint32Array(clusterOf.length);
    for (let i = 0; i < of.length; i++) of[i] = unitOf[clusterOf[i]];
    return { count, areInOrder: false, of };
  });

  /** What an interval counts in place of rows. */
  get independent(): Independent | undefined {
    const { count, of = "blocks" } = this.groups() ?? { count: this.timeBlocks()?.count };
    return count === undefined ? undefined : { count, of };
  }

  readonly sharedTimes = once(() => {
    const { order, series } = this.data;
    return order && (series || order.some((time, i) => time === order[i - 1])) ? clustersBy(order) : undefined;
  });

  /** Every way in which rows may share a shock. A test takes the one that gives the largest variance. */
  readonly clusterings = once((): Clusters[] => {
    const { order, series, cutoff } = this.data;
    const groups = this.groups()?.clusters();
    const isEnough = (found?: Clusters) => (found && found.count >= MIN_CLUSTERS ? found : undefined);
    // One series with no known horizon has batch means for these.
    const blocks =
      (series && this.series().length < MANY_SERIES) || this.isSeveralAhead ? this.timeBlocks() : undefined;
    const ofBlocks = blocks && clustersOf(blocks);
    return [
      groups,
      !groups && this.isSeveralAhead ? ofBlocks : isEnough(ofBlocks),
      isEnough(this.sharedTimes()),
      isEnough(order && cutoff && clustersBy(cutoff)),
    ].filter((found) => found !== undefined);
  });
}

/** One time with many rows may fill several blocks. */
function withoutEmptyUnits(stretches: UnitStretches): Units & { stretches: UnitStretches } {
  const filled = stretches.filter(({ from, to }) => to > from);
  const used = [...new Set(filled.map(({ unit }) => unit))].sort((a, b) => a - b);
  return {
    count: used.length,
    areInOrder: true,
    stretches: filled.map((stretch) => ({ ...stretch, unit: used.indexOf(stretch.unit) })),
  };
}

function clustersOf({ count, stretches }: { count: number; stretches: UnitStretches }): Clusters {
  const of = new Uint32Array(stretches[stretches.length - 1].to);
  for (const { unit, from, to } of stretches) of.fill(unit, from, to);
  return { of, count, areInOrder: true };
}
