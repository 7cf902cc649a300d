import Ajv from "ajv";
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { manifest, MANIFEST_PATH, reportSchema, SCHEMA_PATH } from "../../scripts/generate";
import { cli } from "../support/cli";
import { csv, referenceText } from "../support/evaluate";

const published = JSON.parse(readFileSync(SCHEMA_PATH, "utf8"));
const validate = new Ajv({ allowUnionTypes: true }).compile(published);
const reportOf = (input, args) => JSON.parse(cli([...args, "--format", "json"], { input }).stdout);

const BOSTON = referenceText("boston-holdout.csv");
const steps = Array.from({ length: 240 }, (_, step) => step);
const FORECASTS = csv({
  unique_id: steps.map((step) => "ab"[step % 2]),
  ds: steps.map((step) => new Date(Date.UTC(2020, 0, 1 + (step >> 1))).toISOString().slice(0, 10)),
  y: steps.map((step) => 50 + step),
  ets: steps.map((step) => 50 + step + Math.sin(step) * (step % 2 ? 9 : 1)),
  "ets-lo-90": steps.map((step) => 45 + step),
  "ets-hi-90": steps.map((step) => 55 + step),
  naive: steps.map((step) => 48 + step + Math.cos(step)),
});

test("the published schema is that of the types; `npm run generate` renews it", () => {
  expect(published).toEqual(reportSchema());
});

test("the manifest offers every format and role; `npm run generate` renews it", () => {
  expect(JSON.parse(readFileSync(MANIFEST_PATH, "utf8"))).toEqual(manifest());
});

test.each([
  ["one model, with gates", BOSTON, ["-", "--require", "rmse<1", "--require", "adj_r2>0"]],
  ["some metrics", BOSTON, ["-", "--metrics", "mae"]],
  ["rows left out", BOSTON, ["-", "--leave-out", "75"]],
  ["a fit", BOSTON, ["fit", "-", "--target", "medv", "--feature", "predicted"]],
  ["forecasts of several series", FORECASTS, ["-"]],
])("a report of %s is valid", (_, input, args) => {
  validate(reportOf(input, args));
  expect(validate.errors).toBeNull();
});

test("a metric with neither a value nor a reason is not valid", () => {
  const report = reportOf(BOSTON, ["-"]);
  report.models[0].metrics.rmse = { value: null };
  expect(validate(report)).toBe(false);
});
