import { expect, test } from "vitest";
import { summarizeAutocorrelation } from "../../src/format/diagnostic-text";

test("lags within the horizon are not listed as beyond chance", () => {
  const answer = { values: [0.8, 0.5, 0.1, -0.4], bound: 0.2 };
  expect(summarizeAutocorrelation(answer)).toMatch(/Of 4 lags, .+: 1, 2 and 4\.$/);
  expect(summarizeAutocorrelation({ ...answer, ahead: { horizon: 3, naturalLags: 2 } })).toMatch(
    /Of 2 later lags, .+: 4\.$/,
  );
  expect(summarizeAutocorrelation({ ...answer, ahead: { horizon: 9, naturalLags: 8 } })).toMatch(/is natural\.$/);
});
