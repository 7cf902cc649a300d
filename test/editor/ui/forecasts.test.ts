import { expect, test } from "vitest";
import { foldsTable, lateWave, manySeries, risingForecasts, ROLLING, salesByDay } from "../structured-tables";
import { BOSTON, openEditor } from "./editor";

/** Each of two stores has two items, whose errors are 1, 2, 3 and 4. */
const SHOPS = [
  "date,store,kind,actual,predicted",
  ...Array.from({ length: 48 }, (_, row) => {
    const [series, day] = [row % 4, 10 + (row >> 2)];
    const actual = 100 * series + 10 * day;
    return [
      `2024-01-${day}`,
      series < 2 ? "east" : "west",
      series % 2 ? "tea" : "jam",
      actual,
      actual + (day % 2 ? 1 : -1) * (series + 1),
    ];
  }),
  "",
].join("\n");

const editor = await openEditor({
  "boston.csv": BOSTON,
  "rolling.csv": ROLLING,
  "ranked.csv": ROLLING,
  "one-step.csv": risingForecasts(1),
  "folds.csv": foldsTable(3),
  "many.csv": manySeries(),
  "sales.csv": salesByDay(),
  "shops.csv": SHOPS,
  "wave.csv": lateWave(),
  "season.csv": manySeries(),
});
const { page, panel, sidebar } = editor;

const count = async (selector: string) => (await panel.frame()).locator(selector).count();
const fill = async (label: string, text: string) => (await panel.find(`input[aria-label="${label}"]`)).fill(text);

test("a plain table has nothing of forecasts, until it has an order", async () => {
  await editor.evaluate("boston.csv");
  await panel.click("More columns");
  await panel.openTab("Metrics");
  await panel.expectMetric("rmse", "4.589");
  expect(await (await panel.frame()).locator("h2").allInnerTexts()).toEqual(["Metrics"]);
  const ofForecasts =
    '[aria-label="Cutoff"], [aria-label="Horizon"], [aria-label="Steps ahead"], [aria-label="Season"]';
  expect(await count(`.structure, #tab-horizons, ${ofForecasts}`)).toBe(0);
  await panel.select("Order", "age");
  await expect.poll(() => count(ofForecasts)).toBe(4);
});

test("the panel and the sidebar say once how the table was read", async () => {
  await editor.evaluate("rolling.csv");
  await editor.activityBar("Residual Lens");
  for (const view of [panel, sidebar])
    await view.expectText(".structure", /4 series.+1 to 6 quarters ahead of "cutoff"/);
  await panel.expectText("header .disclosure", /^More columns$/);
  await panel.expectText('[data-exhibit="standardized"]', "each series' own scale");
  await panel.openTab("Outliers");
  await panel.expectText('[role="tabpanel"]', "each series' own scale");
});

test("error and coverage are drawn by horizon, against the naive forecast and the stated level", async () => {
  await editor.evaluate("rolling.csv");
  await panel.openTab("Horizons");
  await panel.expectPlotsDrawn(["horizons", "coverage"]);
  await panel.expectSummary(
    "horizons",
    /^RMSSE by horizon: AutoETS has 0\.8314 at horizon 1 and 2\.582 at horizon 6.+naive forecast has 0\.9993/,
  );
  await panel.expectSummary("coverage", /stated 80%.+AutoTheta has 82\.5% at horizon 1 and 52\.5% at horizon 6/);
  await panel.select("Metric by horizon", "MAE");
  await panel.expectSummary("horizons", "AutoARIMA has 12.24 at horizon 1 and 36.78 at horizon 6");
  await panel.expectText('[aria-label="MAE at each horizon"]', /6\s+80\s+43\.13\s+36\.78\s+62\.93\s+144\.6\s+0\.9000/);

  await panel.openTab("Metrics");
  await panel.expectText('[aria-label="AutoETS against naive forecasts"]', /Naive\s+456\s+171\.6\s+0\.5619\s+4 of 4/);
});

test("one horizon makes a table, and no plot", async () => {
  await editor.evaluate("one-step.csv");
  await panel.openTab("Horizons");
  await panel.expectText('[aria-label="Each horizon"] tbody', /^1\s+30\s+0\.5000.+1\.000$/s);
  expect(await count("canvas")).toBe(0);
});

test("another metric ranks the models, until the default is chosen again", async () => {
  await editor.evaluate("ranked.csv");
  await panel.openTab("Compare");
  const byDefault = /RMSSE\s+Series won\s+RMSE\s+MAE\s+AutoETS\s+1\.813\s+2 of 4\s+61\.13\s+27\.13/;
  await panel.expectText(".summary", byDefault);
  await panel.expectText(".board-note", "would pick AutoARIMA");
  await panel.select("Rank by", "MAE");
  await panel.expectText(".summary", /MAE\s+Series won\s+RMSE\s+AutoARIMA\s+27\.09/);
  await panel.openTab("Horizons");
  await panel.expectSelected("Metric by horizon", "MAE");
  await panel.openTab("Compare");
  await panel.select("Rank by", "default");
  await panel.expectText(".summary", byDefault);
});

test("the timeline draws each time's latest forecast, or those of one horizon", async () => {
  await editor.evaluate("rolling.csv");
  await panel.openTab("Diagnostics");
  await panel.expectSelected("Horizon shown", "latest");
  await panel.expectSummary(
    "timeline",
    "25 rows of cpi, with ds from 2001-10-01 to 2007-10-01. Each time has its latest",
  );
  await panel.select("Horizon shown", "6");
  await panel.select("Series shown", "m1");
  await panel.expectSummary("timeline", "20 rows of m1, with ds from 2003-01-01 to 2007-10-01. Forecasts are 6 steps");
  await panel.expectText('[data-exhibit="autocorrelation"]', "Of the errors 1 step ahead");
});

test("rows that form no series are drawn as means, which open no line", async () => {
  await editor.evaluate("sales.csv");
  await panel.openTab("Diagnostics");
  await panel.expectText('[data-exhibit="timeline"]', "Means of the rows at each time");
  await panel.expectSummary("timeline", "Actual means run from 100 to 190, and predicted means from 102 to 192");
  await (await panel.find('canvas[data-plot="timeline"]')).click();
  await panel.openTab("Metrics");
  await panel.expectMetric("mae", "2.000");
  expect(await editor.tabs.count()).toBe(1);
});

test("folds have the models side by side, and a click filters to one", async () => {
  await editor.evaluate("folds.csv");
  await panel.openTab("Metrics");
  await panel.expectText(
    '[aria-label="Each fold"] table',
    /pred_a\s+pred_b\s+1\s+12\s+1\.000\s+2\.000\s+2\s+12\s+2\.000\s+4\.000/,
  );
  await panel.click(/^3$/);
  await panel.expectText(".filter", "fold = 3");
  await panel.expectMetric("rmse", "3.000");
});

test("all the series are sorted and searched, not only those in sight", async () => {
  const section = '[aria-label="Each series"]';
  const expectFirst = (name: string) => panel.expectText(`${section} tbody th`, new RegExp(`= ${name}$`));
  await editor.evaluate("many.csv");
  await panel.openTab("Metrics");
  await expectFirst("s1");
  await panel.expectText('[aria-sort="descending"]', "RMSSE");
  await panel.expectText(section, "the 100 worst by RMSSE. Not shown: 50 more series");

  await (await panel.frame()).getByRole("button", { name: "RMSE", exact: true }).press("Enter");
  await expectFirst("s150");
  await page.keyboard.press("Space");
  await panel.expectText('[aria-sort="ascending"]', "RMSE");
  await expectFirst("s1");
  await panel.expectText(section, "the 100 best by RMSE");
  await panel.click(/^Series$/);
  await panel.click(/^Series$/);
  await expectFirst("s100");

  await fill("Search the series", "nowhere");
  await panel.expectText(section, "No series has that");
  await fill("Search the series", "S142");
  await expectFirst("s142");
  await panel.click("unique_id = s142");
  await panel.expectMetric("rmse", "142.0");
});

test("the + makes a series of several columns", async () => {
  await editor.evaluate("shops.csv");
  await panel.click("More columns");
  await panel.select("Series", "store");
  await panel.expectSelected("Series", "store");
  await panel.click("Series of several columns");
  await (await panel.frame()).getByRole("checkbox", { name: "kind" }).check();
  await panel.click("Use these");
  await panel.expectText(".structure", '4 series ("store" and "kind")');
  await panel.openTab("Metrics");
  await panel.expectText('[aria-label="Each series"] tbody tr', /west.+tea\s+12\s+0\.4000\s+4\.000/s);
});

test("a trait is a quiet note, and the horizon that it asks for marks the natural lags", async () => {
  await editor.evaluate("wave.csv");
  await panel.expectText('[data-kind="trait"]', /^Note: /);
  const bar = await (
    await panel.find('[data-kind="trait"]')
  ).evaluate((item) => getComputedStyle(item).borderLeftColor);
  expect(bar).toBe("rgba(0, 0, 0, 0)");
  await panel.click("More columns");
  await fill("Steps ahead", "3");
  await panel.expectText(".structure", "3 days ahead");
  await panel.openTab("Diagnostics");
  await panel.expectSummary("autocorrelation", "Of the errors 3 steps ahead. Up to lag 2, within the horizon");
});

test("a season scales the errors by the change over it", async () => {
  await editor.evaluate("season.csv");
  await panel.click("More columns");
  await fill("Season", "0");
  await panel.expectText('label:has([aria-label="Season"])', "1 or more");
  await fill("Season", "4");
  await panel.expectText("header .disclosure", "season: 4");
  await panel.openTab("Metrics");
  await panel.expectText('[aria-label="Each series"] tbody tr', /s1\s+12\s+0\.2500/);
});
