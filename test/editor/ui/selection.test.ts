import fs from "node:fs";
import { expect, test } from "vitest";
import { openEditor } from "./editor";

/** Fifteen errors of ±1, and one of 7 on line 17. With it the RMSE is 2, and without it 1. */
const rows = Array.from(
  { length: 16 },
  (_, row) => `${10 * row + 10 + (row === 15 ? 7 : row % 2 ? -1 : 1)},${10 * row + 10}`,
);
const TABLE = ["actual,predicted", ...rows, ""].join("\n");

const editor = await openEditor({ "errors.csv": TABLE });
const { page, panel, sidebar } = editor;

async function leaveOutByKeyboard(): Promise<void> {
  await editor.evaluate("errors.csv");
  await (await panel.find('tr[data-line="17"]')).press("Space");
  await panel.click("Leave these rows out");
  await panel.expectMetric("rmse", "1.000");
}

test("a shift-drag selects rows in every plot and in the table, and does not zoom", async () => {
  await editor.evaluate("errors.csv");
  await panel.expectPlotsDrawn(["residuals"]);
  const box = await (await panel.find('canvas[data-plot="residuals"]')).boundingBox();
  if (!box) throw new Error("The plot is not on screen.");
  await page.keyboard.down("Shift");
  await page.mouse.move(box.x + box.width / 2, box.y + box.height / 3);
  await page.mouse.down();
  await page.mouse.move(box.x + box.width, box.y, { steps: 4 });
  await page.mouse.up();
  await page.keyboard.up("Shift");

  await panel.expectText(".selection-bar", "1 row selected");
  await panel.expectText("tr.picked", "17");
  await expect
    .poll(async () => (await panel.find('canvas[data-plot="fit"]')).getAttribute("aria-label"))
    .toContain("1 row selected");
  expect(await (await panel.find(".reset-zoom")).count()).toBe(0);
  await page.keyboard.press("Escape");
  await expect.poll(async () => (await panel.find("tr.picked")).count()).toBe(0);
});

test("rows left out show on every tab and in the sidebar, until they are put back", async () => {
  await leaveOutByKeyboard();
  await panel.openTab("Diagnostics");
  await panel.expectText(".left-out", /With them\s+16\s.*2\.000[^]*Without\s+15\s.*1\.000/);
  await editor.activityBar("Residual Lens");
  await sidebar.expectText(".left-out", /RMSE\s+2\.000\s+1\.000/);
  await sidebar.click("Put back");
  await panel.openTab("Overview");
  await panel.expectMetric("rmse", "2.000");
  expect(await (await panel.find(".left-out")).count()).toBe(0);
});

test("row numbers are not remembered, nor applied to another version", async () => {
  await leaveOutByKeyboard();
  await editor.closeEditors();
  await leaveOutByKeyboard();
  fs.writeFileSync(editor.path("errors.csv"), ["actual,predicted", ...rows.toReversed(), ""].join("\n"));
  await panel.expectText("header", "are back in");
  await panel.expectMetric("rmse", "2.000");
});
