import { test } from "vitest";
import { tableWithError } from "../tables";
import { BOSTON, openEditor } from "./editor";

const editor = await openEditor({
  "boston.csv": BOSTON,
  "small.csv": tableWithError(1.5),
  "notes.txt": tableWithError(2.5),
});
const { sidebar } = editor;

test("the sidebar draws the active table, and follows the editor", async () => {
  for (const name of ["small.csv", "notes.txt", "boston.csv"]) await editor.openFile(name);
  await editor.activityBar("Residual Lens");
  await sidebar.expectMetric("rmse", "4.589");
  await sidebar.expectPlotsDrawn();

  await editor.tab("small.csv").click();
  await sidebar.expectMetric("rmse", "1.5");

  // A .txt file is not followed, so the sidebar still stands for the last table.
  await editor.tab("notes.txt").click();
  await sidebar.click(/report/i);
  await editor.tab("Report: small.csv").waitFor();

  await editor.tab("boston.csv").click();
  await sidebar.expectMetric("rmse", "4.589");
  await editor.tab("Report: small.csv").click();
  await sidebar.expectMetric("rmse", "1.5");
});

test("with nothing open, the sidebar offers the sample", async () => {
  await editor.activityBar("Residual Lens");
  await sidebar.click("Try the sample");
  await editor.panel.expectMetric("rmse", "4.589");
  await sidebar.expectMetric("rmse", "4.589");
});
