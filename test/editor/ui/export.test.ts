import { execSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { pathToFileURL } from "node:url";
import { expect, onTestFinished, test } from "vitest";
import { shellLine } from "../../../src/format/shell";
import { openBrowser } from "../driver/browser";
import { manyModels, modelName } from "../many-models";
import { ROLLING } from "../structured-tables";
import { BOSTON, openEditor } from "./editor";

const SPACED = "it's here.csv";
const LONG_NAME = "forecasts_of_three_monthly_series_by_two_models_from_the_second_run_with_tuned_parameters.csv";
const editor = await openEditor({
  "boston.csv": BOSTON,
  "rolling.csv": ROLLING,
  "models.csv": manyModels(),
  [LONG_NAME]: fs.readFileSync("media/samples/forecast-panel.csv"),
  [SPACED]: "actual,predicted,other $x\n1,2,4\n2,3,6\n9,8,7\n",
});
const { page, panel } = editor;
const dialogInput = page.locator(".quick-input-box input");

const read = (name: string) => fs.readFileSync(editor.path(name), "utf8");
const expectToast = (text: string | RegExp) =>
  expect.poll(() => page.locator(".notifications-toasts").innerText()).toMatch(text);

async function showBoston(): Promise<void> {
  await editor.evaluate("boston.csv");
  await panel.expectMetric("rmse", "4.589");
}

async function startExport(format: string): Promise<void> {
  await page.locator(".editor-actions").getByRole("button", { name: "Export Report…" }).click();
  await editor.quickPickItems.filter({ hasText: format }).click();
  await expect.poll(() => dialogInput.inputValue()).toContain(editor.folder);
}

const confirmDialog = () =>
  page
    .locator(".quick-input-widget")
    .getByRole("button", { name: /^(OK|Export)$/ })
    .click();

test("the dialog says which exports hold rows of the data", async () => {
  await showBoston();
  await editor.palette("Residual Lens: Export Report…");
  for (const format of ["HTML", "Flagged rows as CSV"])
    expect(await editor.quickPickItems.filter({ hasText: format }).innerText()).toContain("Includes rows of your data");
  await page.keyboard.press("Escape");
});

test.each([
  ["HTML", "boston-report.html", /^<!DOCTYPE html>.*"value":4\.58894782498/s],
  ["Markdown", "boston-report.md", /\| RMSE \| 4\.589 \|/],
  ["JSON", "boston-report.json", /"value": 4\.58894782498/],
])("%s goes beside the source", async (format, name, content) => {
  await showBoston();
  await startExport(format);
  await confirmDialog();
  await expectToast(`Exported ${name}`);
  expect(read(name)).toMatch(content);
});

test("the CSV has the rows that the panel's threshold flags", async () => {
  await showBoston();
  await panel.openTab("Outliers");
  await (await panel.find('input[aria-label="Threshold"]')).fill("2.9");
  await panel.expectText(".flag-counts", "|z| > 2.9");
  await startExport("Flagged rows as CSV");
  await confirmDialog();
  await expectToast("Exported boston-flagged.csv");
  expect(read("boston-flagged.csv")).toMatch(/^model,line,.*\npredicted,76,.*\npredicted,48,.*\n$/);
});

test("the HTML opens on the selected model, with the panel's threshold and robust z", async () => {
  await editor.evaluate("models.csv");
  await panel.select("Model", modelName(2));
  await panel.openTab("Outliers");
  await (await panel.find('input[aria-label="Threshold"]')).fill("0.5");
  await panel.expectText(".flag-counts", "|z| > 0.5");
  await (await panel.frame()).getByRole("checkbox", { name: "Robust z" }).click();
  await panel.expectText("th.z", "Robust z");
  await startExport("HTML");
  await confirmDialog();
  await expectToast("Exported models-report.html");

  const { page: exported, close } = await openBrowser();
  onTestFinished(close);
  await exported.goto(pathToFileURL(editor.path("models-report.html")).href);
  expect(await exported.locator('[data-metric="rmse"]').innerText()).toContain("11.00");
  expect(await exported.locator('canvas[data-plot="standardized"]').getAttribute("aria-label")).toContain("robust z");
  expect(await exported.locator("footer").innerText()).toContain(`8 of 12 models: ${modelName(2)} and the best`);
  await exported.getByRole("tab", { name: "Outliers" }).click();
  // The median is 0 and the MAD ⅔ of the RMSE, so even the small errors have a robust z of 0.67.
  expect(await exported.locator(".flag-counts").innerText()).toContain("All with |z| > 0.5: 32");
  expect(await exported.locator("tbody .z").first().innerText()).toMatch(/^-?3\.09$/);
});

test("the source is not overwritten, even when the user agrees to it", async () => {
  await showBoston();
  await startExport("Flagged rows as CSV");
  await dialogInput.fill(editor.path("boston.csv"));
  await confirmDialog();
  await page.locator(".quick-input-widget").getByText("already exists").first().waitFor();
  await confirmDialog();
  await expectToast("it is the input");
  expect(read("boston.csv")).toBe(BOSTON);
});

test("every tab's plots become opaque pictures", async () => {
  await showBoston();
  await startExport("Plots as PNG");
  await confirmDialog();
  await expectToast("Exported 9 plots");
  for (const plot of "residuals fit run histogram standardized qq feature timeline autocorrelation".split(" ")) {
    const picture = await page.evaluate(inspectPicture, [...fs.readFileSync(editor.path(`boston-${plot}.png`))]);
    expect(picture, plot).toEqual({ width: 1600, height: 1000, isOpaque: true, hasColour: true });
  }
  expect(await (await panel.frame()).locator(".stage").count()).toBe(0);
});

test("a picture's caption says what is drawn, on as many lines as it needs", async () => {
  await editor.evaluate(LONG_NAME);
  await panel.select("Model", "ETS");
  await (await panel.find('canvas[data-plot="residuals"][data-drawn]')).hover();
  await page.keyboard.down("Control");
  await page.mouse.wheel(0, -100);
  await page.keyboard.up("Control");
  await (await panel.find(".reset-zoom")).waitFor();
  await panel.openTab("Diagnostics");
  await panel.select("Series shown", "drivers");
  const written = await (await panel.frame()).evaluateHandle(noteWritingOnPictures);
  await startExport("Plots as PNG");
  await confirmDialog();
  await expectToast("Exported 10 plots");

  const lines = await written.jsonValue();
  expect(Math.max(...lines.map(({ width }) => width))).toBeLessThan(770);
  const text = lines.map(({ text }) => text.trim()).join(" ");
  expect(text).toContain(`${LONG_NAME}: ETS, on 408 rows. Only unique_id = drivers is drawn.`);
  expect(text).toContain("on 408 rows. Drawn with 1 other model.");
  expect(text).toContain("on 408 rows. Triangles: |z| > 2. Diamonds: |z| > 3.");
  expect(text.match(/Zoomed in/g)).toHaveLength(1);
});

test("the plots by horizon are among the pictures, and a timeline names its horizon", async () => {
  await editor.evaluate("rolling.csv");
  await panel.openTab("Diagnostics");
  await panel.select("Horizon shown", "2");
  const written = await (await panel.frame()).evaluateHandle(noteWritingOnPictures);
  await startExport("Plots as PNG");
  await confirmDialog();
  await expectToast("Exported 12 plots");
  for (const plot of ["horizons", "coverage"]) {
    const picture = await page.evaluate(inspectPicture, [...fs.readFileSync(editor.path(`rolling-${plot}.png`))]);
    expect(picture, plot).toEqual({ width: 1600, height: 1000, isOpaque: true, hasColour: true });
  }
  const text = (await written.jsonValue()).map(({ text }) => text.trim()).join(" ");
  expect(text).toContain("Only unique_id = cpi is drawn. Forecasts are 2 steps ahead.");
  expect(text).toContain("Q–Q plot z is on each series' own scale.");
});

test("the copied command repeats the panel's choices", async () => {
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await editor.evaluate(SPACED);
  await panel.expectMetric("mae", "1.000");
  await panel.select("Predicted", "other $x");
  await panel.expectMetric("mae", "3.000");
  await editor.palette("Residual Lens: Copy as Command");
  await expectToast("Copied the command");
  const line = await page.evaluate(() => navigator.clipboard.readText());
  const program = shellLine([process.execPath, path.resolve("dist/cli.js")], "POSIX");
  const output = execSync(line.replace(/^residual-lens/, program), { cwd: editor.folder, encoding: "utf8" });
  expect(output).toMatch(/MAE +3\.000/);
});

/** Runs in the page. */
async function inspectPicture(bytes: number[]) {
  const image = await createImageBitmap(new Blob([new Uint8Array(bytes)]));
  const { width, height } = image;
  const context = new OffscreenCanvas(width, height).getContext("2d");
  context?.drawImage(image, 0, 0);
  const pixels = context?.getImageData(0, 0, width, height).data ?? new Uint8ClampedArray();
  return {
    width,
    height,
    isOpaque: pixels.every((value, at) => at % 4 !== 3 || value === 255),
    hasColour: pixels.some((red, at) => at % 4 === 0 && pixels[at + 2] - red > 60),
  };
}

/** Runs in the page. A picture's canvas is the only kind that is never in the document. */
function noteWritingOnPictures() {
  const lines: { text: string; width: number }[] = [];
  const { prototype } = CanvasRenderingContext2D;
  prototype.fillText = new Proxy(prototype.fillText, {
    apply(fillText, context: CanvasRenderingContext2D, args: Parameters<typeof prototype.fillText>) {
      if (!context.canvas.isConnected) lines.push({ text: args[0], width: context.measureText(args[0]).width });
      fillText.apply(context, args);
    },
  });
  return lines;
}
