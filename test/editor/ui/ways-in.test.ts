import fs from "node:fs";
import { expect, test } from "vitest";
import { tableWithError } from "../tables";
import { openEditor } from "./editor";

const UNEDITED = "actual,predicted\n10,10\n20,20\n30,30\n";

const editor = await openEditor({
  "edited.csv": UNEDITED,
  "UPPER.CSV": tableWithError(1.5),
  "a.txt": tableWithError(2.5),
  "runs/deep.tsv": tableWithError(3.5).replaceAll(",", "\t"),
  "node_modules/library/data.csv": tableWithError(1),
  "script.py": "",
});
const { page, panel } = editor;
const titleButton = page.locator(".editor-actions").getByRole("button", { name: "Evaluate Predictions" });

test("the title button evaluates a table", async () => {
  await editor.openFile("UPPER.CSV");
  await titleButton.click();
  await panel.expectMetric("rmse", "1.5");
});

test("a text file has no title button, but its tab's menu evaluates it", async () => {
  await editor.openFile("a.txt");
  expect(await titleButton.count()).toBe(0);
  await editor.contextMenu(editor.tab("a.txt"), "Evaluate Predictions");
  await panel.expectMetric("rmse", "2.5");
});

test("with no table open, the palette offers the workspace's tables", async () => {
  await editor.palette("Residual Lens: Evaluate Predictions");
  await expect
    .poll(() =>
      editor.quickPickItems
        .locator(".label-name")
        .allInnerTexts()
        .then((labels) => labels.map((label) => label.trim())),
    )
    .toEqual(["edited.csv", "deep.tsv", "UPPER.CSV", "a.txt", "Browse…"]);
  await editor.quickPickItems.filter({ hasText: "deep.tsv" }).click();
  await panel.expectMetric("rmse", "3.5");
});

test("the palette evaluates unsaved edits, which outlast a window reload", async () => {
  await editor.openFile("edited.csv");
  await page.locator(".editor-instance .view-lines").click();
  await page.keyboard.type("40,49");
  await editor.palette("Residual Lens: Evaluate Predictions");
  // One error of 9 in four rows: √(81 / 4).
  await panel.expectMetric("rmse", "4.5");
  await editor.reload();
  await panel.expectMetric("rmse", "4.5");
  expect(fs.readFileSync(editor.path("edited.csv"), "utf8")).toBe(UNEDITED);
  await editor.tab("edited.csv").click();
  await editor.revert();
});
