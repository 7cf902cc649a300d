import { expect, test } from "vitest";
import { refusalForChat, reportForChat } from "../../src/format/chat";
import { csv, evaluate, referenceText } from "../support/evaluate";

test("a model gets the exact metrics, and the worst rows by place alone", async () => {
  const [model] = JSON.parse(reportForChat(await evaluate(referenceText("boston-holdout.csv")))).models;
  expect(model.metrics.rmse.value).toBeCloseTo(4.588947824980741, 13);
  expect(model.outliers.rows[0]).toEqual({ line: 76, row: 75, z: expect.closeTo(3.712, 3) });
});

test("a question names the columns, but none of their values", async () => {
  const refusal = await evaluate(csv({ a: [1.517, 2, 4], b: [1.25, 2.5, 3.5] })).catch((error) => error);
  expect(refusalForChat(refusal)).toContain('["a","b"]');
  expect(refusalForChat(refusal)).not.toContain("1.517");
});
