import fs from "node:fs";
import { test } from "vitest";
import { tableWithSecondColumn } from "../tables";
import { openEditor } from "./editor";

const TABLE = tableWithSecondColumn("second");

const editor = await openEditor({ "corrected.csv": TABLE, "reloaded.csv": TABLE, "script.py": "" });
const { panel } = editor;

async function evaluateAndCorrect(name: string): Promise<void> {
  await editor.evaluate(name);
  await panel.expectMetric("rmse", "1.5");
  await panel.select("Predicted", "second");
  await panel.expectMetric("rmse", "2.5");
}

test("a corrected column is remembered, until the file loses it", async () => {
  await evaluateAndCorrect("corrected.csv");
  await editor.closeEditors();
  await editor.evaluate("corrected.csv");
  await panel.expectMetric("rmse", "2.5");

  fs.writeFileSync(editor.path("corrected.csv"), tableWithSecondColumn("renamed"));
  await editor.evaluate("corrected.csv");
  await panel.expectMetric("rmse", "1.5");
});

test("a panel comes back after being hidden, and after a window reload", async () => {
  await evaluateAndCorrect("reloaded.csv");
  await editor.openFile("script.py");
  await editor.tab("Report: reloaded.csv").click();
  await panel.expectMetric("rmse", "2.5");

  await editor.reload();
  await panel.expectMetric("rmse", "2.5");
  await panel.expectSelected("Predicted", "second");
  await (await panel.find("canvas[data-drawn]")).waitFor();
});
