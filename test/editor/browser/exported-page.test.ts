import { execFileSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { pathToFileURL } from "node:url";
import axe from "axe-core";
import Papa from "papaparse";
import { afterAll, afterEach, expect, test } from "vitest";
import { openBrowser } from "../driver/browser";
import { makeFolder, removeFolder } from "../driver/folders";
import { countColouredPixels } from "../driver/pixels";
import { foldsTable, lateWave, manySeries, ROLLING } from "../structured-tables";

const SCRIPT = "</script><script>window.ran=1</script>";
const IMAGE = "<img src=missing.png onerror=window.ran=1>";
const [ACTUAL, GOOD, POOR] = [`y${SCRIPT}`, `good${IMAGE}`, "poor<!--<script>"];
const FILE = "<b>&amp;.csv";

const rows = Array.from({ length: 400 }, (_, row) => {
  const actual = 50 + ((row * 37) % 101);
  const noise = Math.sin(row * row) * (row % 2 ? 6 : 1) + (row % 97 === 0 ? 20 : 0);
  const day = new Date(Date.UTC(2020, 0, 1 + (row >> 1))).toISOString().slice(0, 10);
  return [row % 2 ? IMAGE : SCRIPT, day, (row * 13) % 29, actual, actual + noise, actual + 9 * Math.cos(row * row)];
});
const folder = makeFolder({
  "rolling.csv": ROLLING,
  "many.csv": manySeries(),
  "folds.csv": foldsTable(3),
  "wave.csv": lateWave(),
  [FILE]: Papa.unparse([[`shop${IMAGE}`, "date", "size", ACTUAL, GOOD, POOR], ...rows]),
});
const COMPARISON = [FILE, "--actual", ACTUAL, "--predicted", GOOD, "--predicted", POOR, "--series", `shop${IMAGE}`];

const { page, close } = await openBrowser();
await page.context().setOffline(true);
const troubles: string[] = [];
page.on("request", (request) => request.isNavigationRequest() || troubles.push(request.url()));
page.on("pageerror", (error) => troubles.push(error.message));
page.on("console", (message) => message.type() === "error" && troubles.push(message.text()));

afterEach(async () => {
  expect(await page.evaluate(() => "ran" in window)).toBe(false);
  expect(await page.locator("img, b").count()).toBe(0);
  expect(troubles.splice(0)).toEqual([]);
});
afterAll(async () => {
  await close();
  removeFolder(folder);
});

async function openExport(args: string[], colorScheme: "light" | "dark" = "light"): Promise<void> {
  const out = path.join(folder, "report.html");
  fs.rmSync(out, { force: true });
  execFileSync(process.execPath, [path.resolve("dist/cli.js"), ...args, "--out", out], { cwd: folder });
  await page.emulateMedia({ colorScheme });
  await page.goto(pathToFileURL(out).href);
}

const summaryOf = (plot: string) => () => page.locator(`canvas[data-plot="${plot}"]`).getAttribute("aria-label");
const choose = async (dropdown: string, index: number) => {
  await page.getByRole("combobox", { name: dropdown }).click();
  await page.getByRole("combobox", { name: dropdown }).getByRole("option").nth(index).click();
};

async function seriousViolations(): Promise<string[]> {
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate<axe.AxeResults>("axe.run()");
  return violations
    .filter(({ impact }) => impact === "serious" || impact === "critical")
    .flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
}

/** Resolves to the names of the plots. */
async function checkEveryTab(): Promise<string[]> {
  const plots: string[] = [];
  for (const tab of await page.getByRole("tab").all()) {
    await tab.click();
    for (const figure of await page.locator("figure.plot").all()) {
      const canvas = figure.locator("canvas[data-drawn]");
      await expect.poll(() => canvas.evaluate(countColouredPixels)).toBeGreaterThan(300);
      plots.push((await canvas.getAttribute("data-plot")) ?? "");
    }
    expect.soft(await seriousViolations(), await tab.innerText()).toEqual([]);
    expect(await page.locator("main").innerText()).not.toMatch(/Left out of this file|Click a/);
    expect(await page.locator('input:not([type="search"]), vscode-checkbox, .pickable').count()).toBe(0);
  }
  return plots;
}

test.each(["light", "dark"] as const)("in %s, every tab draws its plots and is accessible", async (scheme) => {
  await openExport([...COMPARISON, "--require", "rmse<100", "--where", "size>0", "--leave-out", "2"], scheme);
  const background = await page.evaluate(() => getComputedStyle(document.body).backgroundColor);
  expect(background).toBe(scheme === "dark" ? "rgb(31, 31, 31)" : "rgb(255, 255, 255)");
  expect(await page.getByRole("button", { name: /Remove the filter|Put/ }).count()).toBe(0);
  expect((await checkEveryTab()).sort().join(" ")).toBe(
    "autocorrelation distributions feature fit histogram qq residuals run standardized timeline",
  );
});

test("a fit's tabs are drawn and accessible too", async () => {
  await openExport(["fit", FILE, "--target", ACTUAL, "--feature", GOOD, "--feature", "size"]);
  expect(await page.getByRole("tab", { name: "Fit" }).count()).toBe(1);
  expect(await checkEveryTab()).toContain("residuals");
});

test("markup in the file's name, headers and cells shows as text", async () => {
  await openExport(COMPARISON);
  expect(await page.title()).toBe(`${FILE} – Residual Lens`);
  expect(await page.locator("h1").innerText()).toBe(FILE);
  expect(await page.getByTitle(`shop${IMAGE}`).textContent()).toContain("shop<img");
  expect(await page.locator("table.outliers tbody").textContent()).toContain(SCRIPT);
});

test("the zoom, the model and the series can be changed with no engine", async () => {
  await openExport(COMPARISON);
  await expect.poll(summaryOf("residuals")).toContain("400 rows");
  await page.locator('canvas[data-plot="residuals"]').hover();
  await page.keyboard.down("Control");
  await page.mouse.wheel(0, -200);
  await page.keyboard.up("Control");
  await expect.poll(summaryOf("residuals")).not.toContain("400 rows");
  await page.getByRole("button", { name: /^Reset zoom/ }).click();
  await expect.poll(summaryOf("residuals")).toContain("400 rows");

  await choose("Model", 1);
  await expect.poll(summaryOf("residuals")).toContain(POOR);
  await page.getByRole("tab", { name: "Diagnostics" }).click();
  await choose("Series shown", 1);
  await expect.poll(summaryOf("timeline")).toContain(`200 rows of ${IMAGE}`);
  await choose("Series shown", 0);
  await expect.poll(summaryOf("timeline")).toContain(`200 rows of ${SCRIPT}`);
});

test("the page opens on the leader, and an open list is accessible", async () => {
  await openExport([FILE, "--actual", ACTUAL, "--predicted", POOR, "--predicted", GOOD]);
  const list = page.getByRole("combobox", { name: "Model" });
  await list.click();
  expect(await list.getByRole("option", { selected: true }).innerText()).toBe(GOOD);
  expect(await seriousViolations()).toEqual([]);
});

test("a report of some metrics has those and no tabs", async () => {
  await openExport([...COMPARISON, "--metrics", "mae"]);
  expect(await page.locator("[data-metric]").count()).toBe(1);
  expect(await page.getByRole("tab").count()).toBe(0);
  expect(await seriousViolations()).toEqual([]);
});

test.each(["light", "dark"] as const)("in %s, forecasts, folds and traits are drawn and accessible", async (scheme) => {
  await openExport(["rolling.csv"], scheme);
  expect((await page.locator("header").innerText()).match(/Read as 4 series/g)).toHaveLength(1);
  expect(await checkEveryTab()).toEqual(expect.arrayContaining(["horizons", "coverage"]));
  expect(await page.getByRole("combobox", { name: "Rank by" }).count()).toBe(0);

  await openExport(["folds.csv"], scheme);
  await page.getByRole("tab", { name: "Metrics" }).click();
  expect(await page.getByRole("region", { name: "Each fold" }).innerText()).toMatch(/3\s+12\s+3\.000\s+6\.000/);
  expect(await seriousViolations()).toEqual([]);

  await openExport(["wave.csv"], scheme);
  expect(await page.locator('[data-kind="trait"]').first().innerText()).toMatch(/^Note: /);
  expect(await seriousViolations()).toEqual([]);
});

test("a timeline's horizon can be changed with no engine", async () => {
  await openExport(["rolling.csv"]);
  await page.getByRole("tab", { name: "Diagnostics" }).click();
  await choose("Horizon shown", 6);
  await expect.poll(summaryOf("timeline")).toContain("20 rows of cpi, with ds from 2003-01-01");
  await choose("Series shown", 1);
  await expect.poll(summaryOf("timeline")).toContain("20 rows of unemp, with ds from 2003-01-01");
});

test("the series in the file are sorted and searched, and it says that there are more", async () => {
  await openExport(["many.csv"]);
  await page.getByRole("tab", { name: "Metrics" }).click();
  const section = page.getByRole("region", { name: "Each series" });
  const names = () => section.locator("tbody th").allInnerTexts();
  expect(await section.innerText()).toContain("Of 150 series, this file has only the 100 worst by RMSSE");
  await section.getByRole("button", { name: "RMSE", exact: true }).click();
  await section.getByRole("searchbox").fill("s10");
  await expect.poll(names).toEqual(["unique_id = s100", "unique_id = s10"]);
  expect(await seriousViolations()).toEqual([]);
});
