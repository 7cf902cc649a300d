import { expect, test } from "vitest";
import { withConditions, withoutCondition } from "../../webview/filter";

const NORTH = { column: "region", level: "north" };
const OLD = { column: "age", above: 50 };

test("a group narrows the filter, and leaves other choices alone", () => {
  expect(withConditions({ weight: "w", filter: [NORTH] }, [OLD])).toEqual({ weight: "w", filter: [NORTH, OLD] });
});

test("a condition that is there already is not repeated", () => {
  expect(withConditions({ filter: [NORTH] }, [{ ...NORTH }, OLD]).filter).toEqual([NORTH, OLD]);
});

test("ranges of one column become their overlap", () => {
  const narrow = (range) => withConditions({ filter: [OLD] }, [{ column: "age", ...range }]).filter;
  expect(narrow({ atMost: 60 })).toEqual([{ column: "age", above: 50, atMost: 60 }]);
  expect(narrow({ above: 70 })).toEqual([{ column: "age", above: 70 }]);
});

test("removing the last condition leaves no filter to remember", () => {
  expect(withoutCondition({ filter: [NORTH, OLD] }, NORTH)).toEqual({ filter: [OLD] });
  expect(withoutCondition({ filter: [OLD] }, OLD).filter).toBeUndefined();
});
