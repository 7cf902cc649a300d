import fc from "fast-check";
import { expect, test } from "vitest";
import { shortName } from "../../src/format/short-name";

test("a name that is like no other loses its middle", () => {
  expect(shortName("abcdefghijklmnopqrstuvwxyz", [], 9)).toBe("abcd…wxyz");
  expect(shortName("abcdefghi", [], 9)).toBe("abcdefghi");
});

test("the names of a grid search stay apart, and short", () => {
  const setting = fc.constantFrom("1", "2", "10", "12", "100", "0.1", "0.01");
  const name = fc
    .tuple(setting, setting, setting)
    .map(([depth, rate, seed]) => `gradient_boosting_depth_${depth}_learning_rate_${rate}_random_seed_${seed}`);
  fc.assert(
    fc.property(
      fc.uniqueArray(name, { maxLength: 30, size: "max" }),
      fc.integer({ min: 18, max: 32 }),
      (names, length) => {
        const short = names.map((one) => shortName(one, names, length));
        expect(new Set(short).size).toBe(names.length);
        expect(short.filter((one) => one.length > length)).toEqual([]);
      },
    ),
    { seed: 1 },
  );
});
