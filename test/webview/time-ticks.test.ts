import fc from "fast-check";
import { expect, test } from "vitest";
import { formatTime } from "../../src/format/time";
import { timeTicks } from "../../webview/charts/time-ticks";

const labels = (from: string, to: string, most: number) =>
  timeTicks([Date.parse(from), Date.parse(to)], most).map(({ label }) => label);

test("ticks fall on round years, months, days and hours", () => {
  expect(labels("1949-01-01", "1984-12-01", 4)).toEqual(["1950", "1960", "1970", "1980"]);
  expect(labels("2023-10-15", "2024-09-01", 4)).toEqual(["2024-01", "2024-04", "2024-07"]);
  expect(labels("2024-02-27T12:00Z", "2024-03-01T12:00Z", 4)).toEqual(["2024-02-28", "2024-02-29", "2024-03-01"]);
  expect(labels("2024-05-06T17:00Z", "2024-05-07T07:00Z", 4)).toEqual(["18:00", "2024-05-07", "06:00"]);
});

test("any span of a minute or more gets a few ticks, all inside it", () => {
  const start = fc.integer({ min: Date.parse("1600-01-01"), max: Date.parse("2200-01-01") });
  fc.assert(
    fc.property(start, fc.double({ min: 4.8, max: 13, noNaN: true }), (low, digits) => {
      const high = low + 10 ** digits;
      const values = timeTicks([low, high], 6).map(({ value }) => value);
      expect(values.length).toBeGreaterThan(0);
      expect(values.length).toBeLessThanOrEqual(7);
      expect(values.filter((value) => value < low || value > high)).toEqual([]);
    }),
  );
});

test("a time is shown in UTC, and no more finely than it needs", () => {
  expect(formatTime(Date.parse("1949-03-01"))).toBe("1949-03-01");
  expect(formatTime(Date.parse("2024-05-06T14:30+02:00"))).toBe("2024-05-06 12:30");
  expect(formatTime(Date.parse("2024-05-06T00:00:09Z"))).toBe("2024-05-06 00:00:09");
  expect(formatTime(1e18)).toBe("+275760-09-13");
});
