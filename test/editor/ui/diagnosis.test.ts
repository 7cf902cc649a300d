import fs from "node:fs";
import { expect, test } from "vitest";
import { openEditor } from "./editor";
import { plantedTable } from "./planted-table";

const reference = (name: string) => fs.readFileSync(`test/fixtures/reference/${name}`, "utf8");

const editor = await openEditor({
  "clean.csv": plantedTable((_, noise) => noise),
  "biased.csv": plantedTable((_, noise) => 3 + noise),
  // RMSE is 6 in the north and 1 elsewhere, so √((36 + 3) / 4) = 3.122 in all.
  "segment.csv": plantedTable((region, noise) => (region === "north" ? 6 : 1) * noise),
  "models.csv": reference("diabetes-models.csv"),
  "weighted.csv": reference("diabetes-models.csv"),
  "negative.csv": "actual,predicted,size\n10,11.5,1\n20,18.5,-2\n30,31.5,3\n40,38.5,1\n",
  "forecast.csv": reference("forecast-panel.csv"),
});
const { page, panel, sidebar } = editor;

test("with no findings, the report says what was checked and what was not", async () => {
  await editor.evaluate("clean.csv");
  await panel.expectText(".checks", /Checked: .+Not checked/s);
  expect(await (await panel.find("[data-finding]")).count()).toBe(0);
  expect(await (await panel.find("#tab-compare")).count()).toBe(0);
});

test("tabs follow the arrow keys, and the open one outlasts hiding the panel", async () => {
  await editor.evaluate("clean.csv");
  await panel.openTab("Metrics");
  await panel.expectText('tr[data-metric="rmse"] .interval', /0\.9\d+ to 1\.0\d+/);
  await page.keyboard.press("ArrowRight");
  await page.keyboard.press("ArrowRight");
  await panel.expectTab("Diagnostics");
  await editor.openFile("negative.csv");
  await editor.tab("Report: clean.csv").click();
  await panel.expectText('[role="tabpanel"]', "In file order");
  await panel.expectPlotsDrawn(["qq", "feature", "timeline", "autocorrelation"]);
});

test("a finding gives its size and its advice, and links to its plot", async () => {
  await editor.evaluate("biased.csv");
  await panel.expectText('[data-finding="bias"]', /3(\.0+)? too low/);
  await panel.click("What to try");
  await panel.expectText('[data-finding="bias"] .advice', /\w+/);
  await panel.click(/^See the/);
  await (await panel.find("figure:focus canvas")).waitFor();
});

test("a weak segment filters the panel and the sidebar, until the filter is removed", async () => {
  await editor.evaluate("segment.csv");
  await panel.expectMetric("rmse", "3.122");
  await panel.click("See the segments");
  await panel.expectTab("Segments");
  await panel.expectText('[data-exhibit="segments"]:focus tbody tr', /region = north\s+200\s+6\.000\s+1\.000/);
  await (await panel.find('[data-exhibit="segments"] tbody button')).press("Enter");
  await panel.expectMetric("rmse", "6.000");
  await panel.openTab("Outliers");
  await panel.expectText(".filter", "region = north");

  await editor.activityBar("Residual Lens");
  await sidebar.expectMetric("rmse", "6.000");
  await sidebar.click("Remove the filter region = north");
  await sidebar.expectText('[data-finding="weak-segment"]', /\w+/);
  await panel.expectText(".row-counts", "800 rows used");
});

test("models are ranked, compared and overlaid", async () => {
  await editor.evaluate("models.csv");
  await panel.openTab("Compare");
  await panel.expectText(".summary tbody", /pred_ridge\s+54\.58.+pred_forest\s+58\.32.+pred_knn\s+67\.55/s);
  await panel.expectText('[data-comparison="pred_knn"]', /pred_ridge beats pred_knn.+13\.0.+95% interval/s);
  await panel.expectText(".method", /paired t test.+p-values are corrected.+the intervals are not/);
  await panel.expectPlotsDrawn(["distributions"]);
});

test("a weight column can be chosen, and dropped", async () => {
  await editor.evaluate("weighted.csv");
  await panel.click("More columns");
  await panel.select("Weight", "sample_weight");
  await panel.expectMetric("rmse", "54.40");
  await panel.select("Weight", "none");
  await panel.expectMetric("rmse", "54.58");
});

test("a weight that is refused is taken back, and the report stays", async () => {
  await editor.evaluate("negative.csv");
  await panel.click("More columns");
  await panel.select("Weight", "size");
  await panel.expectRefusal(/negative/);
  await panel.expectSelected("Weight", "none");
  await panel.expectMetric("rmse", "1.5");
});

test("four rows have no trend, and the legend names none", async () => {
  await editor.evaluate("negative.csv");
  await (await panel.find('canvas[data-plot="residuals"][data-drawn]')).waitFor();
  expect(await (await panel.find('[data-exhibit="residuals"]')).innerText()).not.toContain("trend");
});

test("a forecast is drawn by date, and scored by series and by interval", async () => {
  await editor.evaluate("forecast.csv");
  await panel.expectText(".structure", '3 series ("unique_id") in order of "ds"');
  await panel.expectSummary("run", "ds from 1949-01-01");

  await panel.openTab("Metrics");
  await panel.expectText('[aria-label="Each series of ETS"]', /air\s+144\s+[\d.]+\s+10\.75/);
  await panel.expectText('[aria-label="Prediction intervals of ETS"]', /90%.+(0\.8946|89\.46%)/s);

  await panel.openTab("Diagnostics");
  await panel.select("Series shown", "drivers");
  await panel.expectSummary("timeline", "192 rows of drivers, with ds from 1969-01-01 to 1984-12-01");
  await panel.expectPlotsDrawn(["timeline", "autocorrelation"]);
});
