import type { Range } from "../report/queries";
import { seededDraws } from "./random";
import { tabulate } from "./vectors";

const DRAWS = 20_000;

/**
 * The sign-flip test that a few values lie symmetrically about zero, with the 95% interval of their centre that
 * inverting it gives (Hartigan's subsample means). Unlike a t test, it is not weakened by one value far out on the same side.
 */
export function signFlipTest(values: number[]): { p: number; interval?: Range } {
  const subsets = 2 ** values.length - 1;
  const draw = seededDraws();
  const means = tabulate(Math.min(DRAWS, subsets), (at) => {
    const members = 1 + (subsets <= DRAWS ? at : draw(subsets));
    // prettier-ignore
    let total = 0, count = 0;
    for (let i = 0; i < values.length; i++) {
      total += values[i] * ((members >> i) & 1);
      count += (members >> i) & 1;
    }
    return total / count;
  }).sort();
  const fewer = Math.min(means.filter((mean) => mean <= 0).length, means.filter((mean) => mean >= 0).length);
  const tail = Math.floor(0.025 * (means.length + 1));
  return {
    p: Math.min(1, (2 * (fewer + 1)) / (means.length + 1)),
    interval: tail > 0 ? [means[tail - 1], means[means.length - tail]] : undefined,
  };
}
