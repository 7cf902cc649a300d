import { uniformFloat64 } from "pure-rand/distribution/uniformFloat64";
import { xoroshiro128plus } from "pure-rand/generator/xoroshiro128plus";

export function seeded(seed) {
  const generator = xoroshiro128plus(seed);
  generator.jump();
  const unit = () => uniformFloat64(generator);
  return {
    uniform: (low = 0, high = 1) => low + (high - low) * unit(),
    normal: (mean = 0, sd = 1) => mean + sd * Math.sqrt(-2 * Math.log(1 - unit())) * Math.cos(2 * Math.PI * unit()),
    pick: (items) => items[Math.floor(unit() * items.length)],
  };
}

export const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));
