import type { Choices } from "../../core/choices/choices";
import type { Trace } from "../../core/choices/trace";
import { unlessRefused } from "../../core/report/outcome";
import type { Profile } from "../../readers/cells/profile";
import { listNames, type ColumnPair } from "../columns";
import type { PairChoice } from "./pairs";

type Pairs = ColumnPair[];

const NAMES_IN_REASON = 4;

/**
 * The last version's actual and predicted columns, while they exist, with any new column that is a model too. A model
 * that got worse must not hand its target to a feature that it happens to follow.
 */
export function keepPairs(columns: Profile[], earlier: Trace, guess: (actual?: string) => PairChoice): PairChoice {
  const named = (name: string) => columns.find((column) => column.name === name && column.kind !== "text");
  const targets = [...new Set(earlier.pairs.flatMap(({ actual }) => named(actual) ?? []))];
  if (targets.length === 0) return guess();
  const kept = earlier.pairs.flatMap((pair) => {
    const [actual, predicted] = [named(pair.actual), named(pair.predicted)];
    return actual && predicted ? { actual, predicted } : [];
  });
  const fresh = unlessRefused(guess);
  const has = (pairs: Pairs, { actual, predicted }: Pairs[number]) =>
    pairs.some((other) => other.actual === actual && other.predicted === predicted);
  const agrees =
    fresh?.pairs.some(({ actual }) => targets.includes(actual)) && kept.every((pair) => has(fresh.pairs, pair));
  if (fresh && agrees) return fresh;

  const onTarget = () => guess(targets.length === 1 ? targets[0].name : undefined);
  const isNew = ({ predicted }: Pairs[number]) => !earlier.names.includes(predicted.name);
  const pairs = kept.length > 0 ? [...kept, ...(unlessRefused(onTarget)?.pairs.filter(isNew) ?? [])] : onTarget().pairs;
  const [actual, predicted] = (["actual", "predicted"] as const).map((role) =>
    listNames(
      pairs.map((pair) => pair[role]),
      NAMES_IN_REASON,
    ),
  );
  return { pairs, reason: `Actual: ${actual}, as in the last version. Predicted: ${predicted}.`, isKept: true };
}

/** The first target and its models, which is as much as choices can say. */
export function asChoices(pairs: Pairs): Choices {
  const [{ actual }] = pairs;
  return {
    actual: actual.name,
    predicted: pairs.flatMap((pair) => (pair.actual === actual ? pair.predicted.name : [])),
  };
}
