import { uniformInt } from "pure-rand/distribution/uniformInt";
import { xoroshiro128plus } from "pure-rand/generator/xoroshiro128plus";

/** Draws a whole number from 0 to just under `bound`. */
export type Draw = (bound: number) => number;

export function seededDraws(seed = 1): Draw {
  const generator = xoroshiro128plus(seed);
  // The first outputs of nearby seeds are alike.
  generator.jump();
  return (bound) => uniformInt(generator, 0, bound - 1);
}

export function shuffle<Items extends Uint32Array>(items: Items, draw: Draw): Items {
  for (let last = items.length - 1; last > 0; last--) {
    const other = draw(last + 1);
    [items[last], items[other]] = [items[other], items[last]];
  }
  return items;
}
