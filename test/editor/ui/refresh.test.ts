import fs from "node:fs";
import { expect, test } from "vitest";
import { tableWithError } from "../tables";
import { BOSTON, openEditor } from "./editor";

const editor = await openEditor({ "run.csv": tableWithError(2), "boston.csv": BOSTON });
const { panel } = editor;

test("a report follows its file however it is rewritten, and shows each change", async () => {
  const path = editor.path("run.csv");
  await editor.evaluate("run.csv");
  await panel.expectMetric("rmse", "2.000");

  fs.writeFileSync(path, tableWithError(1.5));
  await panel.expectText('[data-metric="rmse"]', /1\.500\s+−0\.500 better/);

  fs.writeFileSync(`${path}.tmp`, tableWithError(3));
  fs.renameSync(`${path}.tmp`, path);
  await panel.expectText('[data-metric="rmse"]', /3\.000\s+\+1\.50 worse/);

  // Six errors of 3 and two of 7.
  fs.appendFileSync(path, "70,77\n80,73\n");
  await panel.expectText(".refreshed", "which had 6 rows");
  await panel.openTab("Metrics");
  await panel.expectText('tr[data-metric="mae"]', /4\.000\s+\+1\.00 worse/);
});

test("a half-written, empty or missing file leaves the last good report, marked and usable", async () => {
  const path = editor.path("boston.csv");
  await editor.evaluate("boston.csv");
  await panel.expectMetric("rmse", "4.589");

  fs.writeFileSync(path, BOSTON.slice(0, BOSTON.indexOf("\n", 3000) - 15));
  await panel.expectText(".stale", /earlier version.*half written/);
  fs.writeFileSync(path, "");
  await panel.expectText(".stale", /earlier version.*empty/);
  fs.rmSync(path);
  await panel.expectText(".stale", /earlier version.*no longer exists/);
  await panel.expectMetric("rmse", "4.589");
  await panel.openTab("Outliers");
  await panel.expectText('tr[data-line="76"]', "3.71");
  await panel.openTab("Overview");
  await panel.expectPlotsDrawn();

  fs.writeFileSync(path, BOSTON);
  await panel.expectText('[data-metric="rmse"]', /4\.589\s+no change/);
  expect(await (await panel.find(".stale")).count()).toBe(0);
});
