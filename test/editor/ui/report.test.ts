import fs from "node:fs";
import { gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { BOSTON, openEditor } from "./editor";

const editor = await openEditor({ "boston.csv": BOSTON, "packed.csv.gz": gzipSync(BOSTON) });
const { page, panel } = editor;

test("the package is under 1.5 MB", () => {
  expect(fs.statSync("residual-lens.vsix").size).toBeLessThan(1_500_000);
});

test("a right-click gives the metrics, the worst row and five plots, within the page's policy", async () => {
  const violations: string[] = [];
  page.on("console", (message) => /Content Security Policy/.test(message.text()) && violations.push(message.text()));
  await editor.evaluate("boston.csv");
  await panel.expectMetric("rmse", "4.589");
  await panel.expectMetric("mape", "17.11%");
  await panel.expectMetric("r2", "0.7573");
  await panel.expectText('tr[data-line="76"]', "3.71");
  await panel.expectSelected("Actual", "medv");
  await panel.expectSelected("Predicted", "predicted");
  await panel.expectPlotsDrawn();
  const policy = (await panel.frame()).locator('meta[http-equiv="Content-Security-Policy"]');
  expect(await policy.getAttribute("content")).toMatch(/^default-src 'none'; script-src 'nonce-[^']+';/);
  expect(violations).toEqual([]);
});

test("a click on an outlier opens its line beside the report", async () => {
  await editor.evaluate("boston.csv");
  await (await panel.find('tr[data-line="76"]')).click();
  await panel.expectLineOpened(76);
  expect(await page.locator(".editor-group-container").count()).toBe(2);
  await panel.expectMetric("rmse", "4.589");
  expect(fs.readFileSync(editor.path("boston.csv"), "utf8")).toBe(BOSTON);
});

test("a click on an outlier of a compressed file says where the row is", async () => {
  await editor.evaluate("packed.csv.gz");
  await (await panel.find('tr[data-line="76"]')).click();
  await expect.poll(() => page.locator(".notifications-toasts").innerText()).toMatch(/compressed.*line 76/);
});
