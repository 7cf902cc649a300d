import fs from "node:fs";
import { expect, test } from "vitest";
import { manyModels, modelName } from "../many-models";
import { BOSTON, openEditor } from "./editor";

const sample = (name: string) => fs.readFileSync(`media/samples/${name}`, "utf8");
const table = (header: unknown, length: number, row: (at: number) => unknown[]) =>
  [header, ...Array.from({ length }, (_, at) => row(at)), ""].join("\n");
const SPARE = Array.from({ length: 70 }, (_, at) => at + 2);

const editor = await openEditor({
  "boston.csv": BOSTON,
  "escape.csv": BOSTON,
  "features.csv": sample("boston-features.csv"),
  "forecast.csv": sample("forecast-panel.csv"),
  "models.csv": manyModels(),
  "wide.csv": table(["actual", "predicted", ...SPARE.map((step) => `x${step}`)], 20, (at) => [
    10 * at,
    10 * at + (at % 2 ? 1.5 : -1.5),
    ...SPARE.map((step) => (at * step * 7) % 23),
  ]),
  // Two series of the same length, whose values are far apart.
  "shops.csv": table("unique_id,ds,y,predicted", 60, (at) => {
    const y = (at < 30 ? 10 : 5000) + (at % 30);
    return [at < 30 ? "small" : "large", `2024-01-${String((at % 30) + 1).padStart(2, "0")}`, y, y + Math.sin(at)];
  }),
});
const { page, panel, sidebar } = editor;
const summaryOf = async (plot: string) => (await panel.find(`canvas[data-plot="${plot}"]`)).getAttribute("aria-label");

/** Runs in the page. The entries that are cut short, or that a click at either end would miss. */
function faultyEntries(entries: Element[]): unknown[] {
  const faulty = entries.filter((entry) => {
    entry.scrollIntoView({ block: "nearest" });
    const { left, right, top, height } = entry.getBoundingClientRect();
    const isHit = (x: number) => entry.contains(document.elementFromPoint(x, top + height / 2));
    return !isHit(left + 4) || !isHit(right - 4) || entry.scrollWidth > entry.clientWidth || scrollX > 0;
  });
  return entries.length === 0 ? ["no entries"] : faulty.map(({ textContent }) => textContent);
}

async function expectEveryListUsable(): Promise<void> {
  const frame = await panel.frame();
  for (const opener of await frame.locator(".dropdown, .checklist > button").all()) {
    const name = await opener.getAttribute("aria-label");
    await opener.click();
    const entries = frame.locator(".list > :is(li, label)");
    await expect.poll(() => entries.evaluateAll(faultyEntries), { message: `${name}`, timeout: 5000 }).toEqual([]);
    await page.keyboard.press("Escape");
  }
}

async function atBothWidths(check: () => Promise<void>): Promise<void> {
  try {
    await page.setViewportSize({ width: 760, height: 600 });
    await check();
  } finally {
    await page.setViewportSize({ width: 1440, height: 900 });
  }
  await check();
}

test.each(["forecast.csv", "models.csv"])("every entry of every list can be read and clicked: %s", async (name) => {
  await editor.evaluate(name);
  await (await panel.find("tr[data-line]")).press("Space");
  await panel.click("More columns");
  await panel.openTab("Diagnostics");
  await panel.expectPlotsDrawn(["timeline", "feature"]);
  await atBothWidths(expectEveryListUsable);
});

test("so can those of a fit", async () => {
  await editor.contextMenu(await editor.explorerItem("features.csv"), "Fit Linear Baseline");
  await panel.click(/^Fit$/);
  await panel.openTab("Segments");
  await panel.expectText('[aria-label="Error by"] table', "RMSE");
  await atBothWidths(expectEveryListUsable);
});

test.each([
  ["escape.csv", "4.589"],
  ["wide.csv", "1.500"],
])("a list that is left without a pick changes nothing: %s", async (name, rmse) => {
  await editor.evaluate(name);
  await panel.expectMetric("rmse", rmse);
  const ways = [
    () => page.keyboard.press("Escape"),
    () => page.keyboard.press("Tab"),
    async () => (await panel.find(".row-counts")).click(),
    () => page.locator(".statusbar").click(),
  ];
  const list = await panel.dropdown("Predicted");
  for (const leave of ways) {
    await list.click();
    await page.keyboard.press("End");
    await page.keyboard.press("ArrowUp");
    await page.keyboard.press("ArrowUp");
    await leave();
    // Time for an evaluation that should not come.
    await page.waitForTimeout(700);
    expect(await (await panel.find(".byline")).innerText(), String(leave)).not.toContain("Forget my choices");
    await panel.expectSelected("Predicted", "predicted");
  }
  await list.press("ArrowDown");
  await page.keyboard.press("Home");
  await page.keyboard.press("Enter");
  await panel.expectText(".byline", "Forget my choices");
});

test("the panel and the sidebar open on the winner, and share the pick", async () => {
  await editor.evaluate("models.csv");
  await editor.activityBar("Residual Lens");
  for (const view of [panel, sidebar]) await view.expectMetric("rmse", "1.000");
  await sidebar.select("Model", modelName(2));
  await panel.expectMetric("rmse", "11.00");
  await panel.select("Model", modelName(1));
  await sidebar.expectMetric("rmse", "12.00");
  for (const view of [panel, sidebar]) await view.expectText('[aria-label="Model"]', "depth_1_");
  await expect.poll(() => summaryOf("residuals")).toContain("depth_1_");
  await panel.openTab("Metrics");

  await panel.openTab("Compare");
  await panel.expectText("figure", "8 of 12 models");
  const depths = (await summaryOf("distributions"))?.match(/(?<=depth_)\d+/g);
  expect(depths?.map(Number)).toEqual([1, 12, 11, 10, 9, 8, 7, 6]);
});

async function zoomIn(): Promise<void> {
  await (await panel.find('canvas[data-plot="residuals"]')).hover();
  await page.keyboard.down("Control");
  await page.mouse.wheel(0, -200);
  await page.keyboard.up("Control");
  await (await panel.find(".reset-zoom")).waitFor();
}

test("a zoom does not carry over to another series, nor to a version with no rows in it", async () => {
  const filterTo = async (series: string) => {
    await panel.openTab("Segments");
    await panel.click(`unique_id = ${series}`);
    await panel.expectText(".row-counts", "30 of 60");
  };
  await editor.evaluate("shops.csv");
  await filterTo("small");
  await expect.poll(() => summaryOf("residuals")).toContain("30 rows");
  await zoomIn();
  await panel.click(/^Remove the filter/);
  await filterTo("large");
  await expect.poll(() => summaryOf("residuals")).toContain("30 rows");

  await zoomIn();
  const text = fs.readFileSync(editor.path("shops.csv"), "utf8");
  fs.writeFileSync(editor.path("shops.csv"), text.replace(/,(?=(50|4999))/g, ",1"));
  await expect.poll(() => summaryOf("residuals")).toMatch(/30 rows, with predicted from 15,0/);
});

test.each(["click", "Enter"])("opening a row by %s keeps it in its place, with the focus", async (way) => {
  await editor.evaluate("boston.csv");
  const row = await panel.find('tr[data-line="48"]');
  await panel.expectPlotsDrawn();
  await row.evaluate((element) => element.scrollIntoView({ block: "center" }));
  const top = () => row.evaluate((element) => element.getBoundingClientRect().top);
  const before = await top();
  await (way === "click" ? row.locator("th").click() : row.press("Enter"));
  await panel.expectLineOpened(48);
  expect(Math.abs((await top()) - before)).toBeLessThan(20);
  await page.keyboard.press("ArrowUp");
  await page.keyboard.press("Enter");
  await panel.expectLineOpened(76);
});
