import type { Observations } from "../data/observations";
import type { Extent } from "../kernels/bounds";
import { positionsInRuns } from "../kernels/partition";
import { inRuns, type SumKernel } from "../kernels/sums";
import type { Buckets } from "./buckets";
import type { SummaryOptions } from "./summary-options";

/** What a pass sees of a `Summary`. */
export interface PassInput {
  data: Observations;
  options: SummaryOptions;
  extent: Extent;
  buckets: Buckets;
  once<Value>(compute: (whole: PassInput) => Value): Value;
}

interface PassTraits<Input> {
  /** Roughly its nanoseconds for each row. The longest passes are started first. */
  cost: number;
  /** A pass whose value it uses, and which is therefore made on the same thread. */
  after?: Pass<unknown, Input>;
  /** Whether the rows allow it. */
  isPossible?: (input: Input) => boolean;
}

/** A visit to every row, for `Summary.once`. It gives plain data, so that on a large table any thread can make it. */
export type Pass<Value = unknown, Input = PassInput> = ((input: Input) => Value) & PassTraits<Input>;

export function definePass<Value, Input = PassInput>(
  traits: PassTraits<Input>,
  compute: (input: Input) => Value,
): Pass<Value, Input> {
  return Object.assign(compute, traits);
}

/** Totals over some rows, which merge by adding. */
export type Totals = Record<string, number>;

/** A pass that keeps totals for each bucket, in the order of `keys`. `Summary.sum` adds them up. */
export type Sums<Result extends Totals = Totals> = Pass<{ keys: (keyof Result & string)[]; buckets: Float64Array[] }>;

export type TotalsOf<Of extends Sums> = Record<ReturnType<Of>["keys"][number], number>;

/** `adderFor` gives the function that adds up the rows at some positions. */
export function defineSums<Result extends Totals>(
  traits: PassTraits<PassInput>,
  adderFor: (input: PassInput) => (positions: Uint32Array) => Result,
): Sums<Result> {
  return definePass(traits, (input) => {
    const add = adderFor(input);
    const sums = emptySums(input, add(new Uint32Array()));
    positionsInRuns(input.buckets.partition, (bucket, positions) => addInto(sums.buckets[bucket], add(positions)));
    return sums;
  });
}

/** The same for the few sums that have a kernel. `givenFor` runs first, as it may take a pass of its own. */
export function defineKernelSums<Given, Result extends Totals>(
  traits: PassTraits<PassInput>,
  kernel: SumKernel<Given, Result>,
  givenFor: (input: PassInput) => Given,
): Sums<Result> {
  return definePass(traits, (input) => {
    const given = givenFor(input);
    const sums = emptySums(input, kernel(given, 0, 0, 0));
    inRuns(input.data, input.buckets.partition, ({ bucket, from, to }, base) =>
      addInto(sums.buckets[bucket], kernel(given, from, to, base)),
    );
    return sums;
  });
}

function emptySums<Result extends Totals>({ buckets }: PassInput, ofNoRows: Result): ReturnType<Sums<Result>> {
  const keys = Object.keys(ofNoRows);
  return { keys, buckets: Array.from({ length: buckets.count }, () => new Float64Array(keys.length)) };
}

function addInto(totals: Float64Array, part: Totals): void {
  const values = Object.values(part);
  for (let at = 0; at < values.length; at++) totals[at] += values[at];
}
