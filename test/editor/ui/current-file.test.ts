import fs from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { expect, onTestFinished, test } from "vitest";
import { openBrowser } from "../driver/browser";
import { tableWithError } from "../tables";
import { BOSTON, openEditor } from "./editor";

const REGIONS = "actual,predicted,region\n10,11,north\n20,22,south\n30,31,north\n40,42,south\n";
const editor = await openEditor({
  "boston.csv": BOSTON,
  "typed.csv": tableWithError(1),
  "gone.csv":
    tableWithError(1)
      .repeat(3)
      .replace(/\nactual,predicted/g, "") + "10,40\n",
  "batches.csv": tableWithError(1),
  "regions.csv": REGIONS,
  "features.csv": fs.readFileSync("media/samples/boston-features.csv"),
  "run1/preds.csv": tableWithError(1),
  "run2/preds.csv": tableWithError(2),
});
const { page, panel, sidebar } = editor;
const RMSE = '[data-metric="rmse"]';

const write = (name: string, text: string) => fs.writeFileSync(editor.path(name), text);
const expectToast = (text: RegExp) =>
  expect.poll(() => page.locator(".notifications-toasts").innerText()).toMatch(text);
const expectCurrent = () => expect.poll(async () => (await panel.find(".stale")).count()).toBe(0);

async function copiedCommand(): Promise<string> {
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await editor.palette("Residual Lens: Copy as Command");
  await expectToast(/Copied the command/);
  return page.evaluate(() => navigator.clipboard.readText());
}

async function exported(format: string, name: string): Promise<string> {
  await editor.palette("Residual Lens: Export Report…");
  await editor.quickPickItems.filter({ hasText: format }).click();
  await expect.poll(() => page.locator(".quick-input-box input").inputValue()).toContain(name);
  await page
    .locator(".quick-input-widget")
    .getByRole("button", { name: /^(OK|Export)$/ })
    .click();
  await expectToast(new RegExp(`Exported ${name}. It is marked as an earlier version`));
  return fs.readFileSync(editor.path(name), "utf8");
}

test("a model that follows a feature is still judged against the target, and its command says so", async () => {
  await editor.evaluate("boston.csv");
  await panel.expectMetric("rmse", "4.589");
  const [header, ...rows] = BOSTON.trim()
    .split("\n")
    .map((line) => line.split(","));
  const [lstat, predicted] = ["lstat", "predicted"].map((name) => header.findIndex((cell) => cell.includes(name)));
  const rewritten = rows.map((cells, at) =>
    cells.with(predicted, String(Number(cells[lstat]) + (at % 2 ? 0.5 : -0.5))),
  );
  write("boston.csv", [header, ...rewritten, ""].join("\n"));
  await panel.expectText(RMSE, /1[78]\.\d+\s+\+1\d\.\d worse/);
  await panel.expectSelected("Actual", "medv");
  expect(await copiedCommand()).toBe("residual-lens boston.csv --actual medv --predicted predicted");
});

test("unsaved edits mark the report, and the later of an edit and a rewrite is what is scored", async () => {
  await editor.evaluate("typed.csv");
  await panel.expectMetric("rmse", "1.000");
  await editor.contextMenu(await editor.explorerItem("typed.csv"), "Open to the Side");
  const typeAtEnd = async (text: string) => {
    await page.locator(".view-line").getByText("60,").click();
    await page.keyboard.press("Control+End");
    await page.keyboard.insertText(text);
  };
  await typeAtEnd(" ");
  await panel.expectText(".stale", /typed\.csv has unsaved edits/);

  write("typed.csv", tableWithError(3));
  await panel.expectText(RMSE, /3\.000\s+\+2\.00 worse/);
  await panel.expectText(".source-note", /as it was rewritten/);
  await expectCurrent();
  await editor.revert();
  await expect.poll(async () => (await panel.find(".source-note")).count()).toBe(0);
  await panel.expectMetric("rmse", "3.000");

  // Six errors of 3, and one of 10.
  await typeAtEnd("70,80\n");
  await panel.click("Evaluate it as it is now");
  await panel.expectMetric("mae", "4.000");
  await panel.expectText(".source-note", /includes the unsaved edits/);
  await editor.tab("typed.csv").click();
  await editor.revert();
  await panel.expectMetric("mae", "3.000");
  await expectCurrent();
});

test("a run that is written in batches ends compared with the last run", async () => {
  await editor.evaluate("batches.csv");
  await panel.expectMetric("rmse", "1.000");
  const [header, ...rows] = tableWithError(2).split(/(?<=\n)/);
  write("batches.csv", header + rows.slice(0, 4).join(""));
  await panel.expectText(".row-counts", "4 rows used");
  await sleep(500);
  fs.appendFileSync(editor.path("batches.csv"), rows.slice(4).join(""));
  await panel.expectText(".row-counts", "6 rows used");
  await panel.expectText(RMSE, /2\.000\s+\+1\.00 worse/);
});

test("a refused pick keeps the report and its filter, and a filter with no rows can be taken off", async () => {
  await editor.evaluate("regions.csv");
  await panel.openTab("Segments");
  await panel.click("region = north");
  await panel.expectText(".row-counts", "2 of 4 rows used");
  await panel.click("More columns");
  await panel.select("Order", "region");
  await panel.expectText(".rejected", /"region" holds neither dates nor numbers/);
  await panel.expectSelected("Order", "none");
  await panel.expectText(".verdict", "RMSE is 1.000 on the 2 rows where region = north");

  write("regions.csv", REGIONS.replaceAll("north", "east"));
  await panel.expectText(".stale", /No usable row has region = north/);
  await panel.click("Evaluate it as it is now");
  await panel.expectRefusal(/No usable row has region = north/);
  await panel.click("Remove the filter region = north");
  await panel.expectMetric("mae", "1.500");
});

test("files of one name have titles that tell them apart", async () => {
  for (const run of ["run1", "run2"]) {
    await editor.palette("Residual Lens: Evaluate a File…");
    await editor.quickPickItems.filter({ hasText: run }).click();
    await panel.expectMetric("rmse", `${run.at(-1)}.000`);
  }
  await editor.tab("Report: run2/preds.csv").waitFor();
  await editor.tab("Report: run1/preds.csv").click();
  await panel.expectMetric("rmse", "1.000");
});

test("a fit comes back after a window reload", async () => {
  await editor.contextMenu(await editor.explorerItem("features.csv"), "Fit Linear Baseline");
  await (await panel.find('[aria-label="Target: medv"]')).check();
  await panel.click(/^Fit$/);
  await panel.expectMetric("rmse", "4.589");
  await editor.reload();
  await panel.expectMetric("rmse", "4.589");
  await panel.openTab("Fit");
});

// Last, as its files move the Explorer's entries.
test("an earlier version is marked in the sidebar, in every export and in its command", async () => {
  await editor.evaluate("gone.csv");
  await panel.expectTab("Overview");
  fs.rmSync(editor.path("gone.csv"));
  await panel.expectText(".stale", /no longer exists/);
  await editor.activityBar("Residual Lens");
  await sidebar.expectText(".stale", /no longer exists/);

  expect(await exported("Markdown", "gone-report.md")).toMatch(/earlier version.*no longer exists/);
  expect(JSON.parse(await exported("JSON", "gone-report.json")).outdated).toMatch(/no longer exists/);
  expect(await exported("Flagged rows", "gone-flagged.csv")).toMatch(/,version\n.*earlier: gone\.csv no longer exists/);
  const { page: html, close } = await openBrowser();
  onTestFinished(close);
  await html.setContent(await exported("HTML", "gone-report.html"));
  expect(await html.locator(".stale").innerText()).toMatch(/earlier version\. gone\.csv no longer exists/);
  expect(await html.locator(".stale vscode-button").count()).toBe(0);
  await copiedCommand();
  await expectToast(/It will give other numbers/);
});
