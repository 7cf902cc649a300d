import { seededDraws, shuffle } from "../statistics/random";
import type { Observations } from "./observations";
import { stretchesOf, type Stretch } from "./positions";

/** Each row's cluster, from 0. */
export interface Clusters {
  of: Uint32Array;
  count: number;
}

/** The parts that a jackknife leaves out in turn, which are nearly independent of each other. */
export interface Units {
  count: number;
  /** They follow each other from position 0. */
  stretches: (Stretch & { unit: number })[];
  /** Whether neighbouring units are neighbours in time. */
  areInOrder: boolean;
}

const MIN_BLOCKS = 8;
/** With this many series, they are the units that vary, and not stretches of time. */
const MANY_SERIES = 30;

/** Which rows go together. Intervals and tests both ask here, and nowhere else. */
export class Dependence {
  private times: { clusters?: Clusters } | undefined;

  private constructor(
    private readonly order: Float64Array,
    private readonly series: Float64Array | undefined,
    /** The same for rows of one unbroken stretch of one series. */
    readonly stretch: Float64Array | undefined,
  ) {}

  /** Undefined for independent rows, which those with no order are taken to be. */
  static of({ order, series }: Observations, stretch = series): Dependence | undefined {
    return order && new Dependence(order, series, stretch);
  }

  /** The rows of each time, where several may share one, since a shock may hit them all. */
  get sharedTimes(): Clusters | undefined {
    const { order, series } = this;
    this.times ??= series || order.some((time, i) => time === order[i - 1]) ? { clusters: clustersBy(order) } : {};
    return this.times.clusters;
  }

  units(most: number): Units {
    const stretches = stretchesOf(this.series, this.order.length);
    return stretches.length >= MANY_SERIES ? wholeSeries(stretches, most) : timeBlocks(stretches, most);
  }
}

function clustersBy(values: Float64Array): Clusters {
  const numbers = new Map<number, number>();
  const of = new Uint32Array(values.length);
  for (let i = 0; i < of.length; i++) of[i] = numbers.get(values[i]) ?? numbers.set(values[i], numbers.size).size - 1;
  return { of, count: numbers.size };
}

function wholeSeries(series: Stretch[], most: number): Units {
  const count = Math.min(most, series.length);
  const shuffled = shuffle(Uint32Array.from(series.keys()), seededDraws());
  const stretches = series.map((stretch, at) => ({ ...stretch, unit: shuffled[at] % count }));
  return { count, stretches, areInOrder: false };
}

/** About √n blocks, each taking the same part of every series, so that autocorrelated errors stay together. */
function timeBlocks(series: Stretch[], most: number): Units {
  const longest = Math.max(...series.map(({ from, to }) => to - from));
  const count = Math.min(most, longest, Math.max(MIN_BLOCKS, Math.round(Math.sqrt(longest))));
  const stretches = series.flatMap(({ from, to }) => {
    const edge = (block: number) => from + Math.floor((block * (to - from)) / count);
    return Array.from({ length: count }, (_, unit) => ({ unit, from: edge(unit), to: edge(unit + 1) }));
  });
  return { count, stretches, areInOrder: true };
}
