import { expect, test } from "vitest";
import { tableWithError } from "../tables";
import { BOSTON, openEditor } from "./editor";

const editor = await openEditor({
  "boston.csv": BOSTON,
  "small.csv": tableWithError(1.5),
  "unclear.csv": "first_column,second_column,third_column\n1,50,7\n2,20,9\n3,90,1\n4,10,4\n",
  "notes.txt": tableWithError(2.5),
});
const { page, sidebar } = editor;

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

test("the question about columns can be read and answered in the narrowest sidebar", async () => {
  await editor.openFile("unclear.csv");
  await editor.activityBar("Residual Lens");
  const name = await sidebar.find(".candidate .wrapped");
  const part = await page.locator(".part.sidebar").boundingBox();
  if (!part) throw new Error("The sidebar is not on screen.");
  await page.mouse.move(part.x + part.width, 400);
  await page.mouse.down();
  await page.mouse.move(part.x + 170, 400, { steps: 4 });
  await page.mouse.up();
  await expect.poll(() => name.evaluate(() => innerWidth)).toBeLessThan(180);
  expect((await name.boundingBox())?.height).toBeLessThan(25);
  expect((await (await sidebar.find("th.choice")).boundingBox())?.width).toBeGreaterThan(60);

  await (await sidebar.find('[aria-label="Actual: first_column"]')).check();
  await (await sidebar.find('[aria-label="Predicted: second_column"]')).uncheck();
  await (await sidebar.find('[aria-label="Predicted: third_column"]')).check();
  await sidebar.click(/^Evaluate$/);
  // The errors are 6, 7, 2 and 0.
  await sidebar.expectMetric("mae", "3.750");
});
