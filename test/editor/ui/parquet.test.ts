import fs from "node:fs";
import { expect, test } from "vitest";
import { BOSTON, openEditor } from "./editor";

const [HEADER, ...LINES] = BOSTON.trim().split("\n");
const part = (from: number, to?: number) => [HEADER, ...LINES.slice(from, to), ""].join("\n");

const editor = await openEditor({
  "boston.parquet": fs.readFileSync("test/fixtures/parquet/boston-polars.parquet"),
  "scored/part-0.csv": part(0, 70),
  "scored/part-1.csv": part(70),
  "scored/_SUCCESS": "",
});
const { page, panel, sidebar } = editor;

test("a right-click evaluates a Parquet file", async () => {
  await editor.evaluate("boston.parquet");
  await panel.expectMetric("rmse", "4.589");
  await panel.expectText("[data-line] th", /^75$/);
  expect(await (await panel.find("[data-line] .link")).count()).toBe(0);
  expect(await (await panel.find(".plots-key")).innerText()).not.toContain("Click a point");
});

test("an open Parquet file has the title button, and the sidebar follows it", async () => {
  await editor.openFile("boston.parquet");
  await editor.activityBar("Residual Lens");
  await sidebar.expectMetric("rmse", "4.589");
  await page.locator(".editor-actions").getByRole("button", { name: "Evaluate Predictions" }).click();
  await panel.expectMetric("rmse", "4.589");
});

test("the picker lists a folder in place of its parts", async () => {
  await editor.palette("Residual Lens: Evaluate a File");
  await expect
    .poll(async () => (await editor.quickPickItems.locator(".label-name").allInnerTexts()).map((text) => text.trim()))
    .toEqual(["scored", "boston.parquet", "Browse…"]);
  await editor.quickPickItems.first().click();
  await panel.expectMetric("rmse", "4.589");
});

test("a folder's outlier opens its part at the line, and a changed part is read afresh", async () => {
  await editor.evaluate("scored");
  await panel.expectMetric("rmse", "4.589");
  await panel.expectText(".plots-key", "Click a point to open its line");
  await (await panel.find('[data-line="part-1.csv:6"]')).click();
  await editor.tab("part-1.csv").waitFor();
  await panel.expectLineOpened(6);

  fs.writeFileSync(editor.path("scored/part-0.csv"), "a,b\n1,2\n");
  await editor.evaluate("scored");
  await panel.expectText(".stale", /do not have the same columns/);
  await panel.click("Evaluate it as it is now");
  await panel.expectRefusal(/do not have the same columns/);
});
