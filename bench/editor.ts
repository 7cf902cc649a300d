import fs from "node:fs";
import path from "node:path";
import { median } from "../src/core/statistics/quantiles";
import { openBrowser } from "../test/editor/driver/browser";
import { startCodeServer } from "../test/editor/driver/code-server";
import { runSuite } from "../test/editor/driver/run-suite";
import { Workbench } from "../test/editor/driver/workbench";
import { FILE_FEATURES, FOLDER, input } from "./inputs";
import { printHeader, printRow, RUNS } from "./timing";

const PANEL = '[data-view="panel"]';

/** Runs in every frame. It notes the last click, when a report last came, and when a plot's summary or a notice last changed. */
function keepTimes() {
  // Searching the workbench's own page so often would take time from what is being measured.
  if (window === window.top) return;
  let seen = "";
  setInterval(() => {
    // A webview's document is written anew, which drops its listeners.
    document.onpointerup = () => (window.clickedAt = Date.now());
    if (document.querySelector('.outcome[aria-busy="true"]')) window.reportAt = undefined;
    else window.reportAt ??= Date.now();
    const parts = [...document.querySelectorAll("canvas[data-drawn], .notice")].map(
      (part) => part.ariaLabel ?? "notice",
    );
    if (parts.join() !== seen) [seen, window.changedAt] = [parts.join(), Date.now()];
  }, 4);
}

/** `measure` gives a time, or one for each name. The first run finds nothing loaded yet, and is shown apart. */
async function repeated(names, measure) {
  const runs = [];
  for (let run = 0; run <= RUNS; run++) runs.push([await measure(run)].flat());
  [names].flat().forEach((name, at) => {
    const [first, ...later] = runs.map((times) => times[at]);
    printRow(name, `${median(later).toFixed(0)} ms`, `${first} ms`);
  });
}

export async function editor() {
  const names = ["narrow-1e4.csv", "narrow-1e6.csv", "wide-1e6.csv", "narrow-1e7.csv"];
  for (const [shape, rows] of Object.values(FILE_FEATURES)) names.push(shape.replace("#", rows));
  // A folder of their own, so that the Explorer shows them all without scrolling.
  const folder = path.resolve(FOLDER, "editor");
  fs.rmSync(folder, { recursive: true, force: true });
  fs.mkdirSync(folder, { recursive: true });
  for (const name of names) fs.linkSync(input(name), path.join(folder, name));
  printHeader("In the editor", "Step", "Time", "The first time");
  await runSuite({
    extensionDevelopmentPath: path.resolve("."),
    extensionTestsPath: path.resolve("out/bench/host-suite.js"),
    folder,
  });

  const server = await startCodeServer("residual-lens.vsix");
  const { page, close } = await openBrowser();
  try {
    await page.addInitScript(keepTimes);
    const workbench = new Workbench(page, folder);
    await workbench.open(server.host);
    // code-server is busy with itself for a while after it starts.
    await page.waitForTimeout(15_000);
    await timeSteps(workbench, names);
  } finally {
    await close();
    server.stop();
  }
}

async function timeSteps(workbench, names) {
  const { page } = workbench;
  const start = async (name) => {
    await workbench.closeEditors();
    await workbench.contextMenu(await workbench.explorerItem(name), "Evaluate Predictions");
    // The menu has just been clicked. Looking for the panel at once would take a core from it.
    const clickedAt = Date.now();
    await page.waitForTimeout(600);
    return { clickedAt, frame: await workbench.webview(PANEL) };
  };
  const drawn = async (frame) => {
    await frame.locator('canvas[data-plot="standardized"][data-drawn]').waitFor();
    await page.waitForTimeout(1000);
    return frame.evaluate(() => window.changedAt);
  };
  const sinceClick = async (frame) => {
    await page.waitForTimeout(1500);
    return frame.evaluate(() => window.changedAt - window.clickedAt);
  };

  for (const name of names) {
    await repeated(`Click to drawn plots, ${name}`, async () => {
      const { clickedAt, frame } = await start(name);
      return (await drawn(frame)) - clickedAt;
    });
  }
  await repeated("Cancel, narrow-1e7.csv", async () => {
    const { frame } = await start("narrow-1e7.csv");
    await frame.getByRole("button", { name: "Cancel" }).click();
    return sinceClick(frame);
  });

  const { frame } = await start("narrow-1e6.csv");
  await drawn(frame);
  await repeated("Zoom, narrow-1e6.csv", async () => {
    const { x, y, width, height } = await frame.locator('canvas[data-plot="residuals"]').boundingBox();
    await page.mouse.move(x + 0.25 * width, y + 0.15 * height);
    await page.mouse.down();
    await page.mouse.move(x + 0.8 * width, y + 0.7 * height, { steps: 3 });
    await page.mouse.up();
    return sinceClick(frame);
  });
  await repeated(
    ["Another column that is already read, to the new report, narrow-1e6.csv", "The same, to drawn plots"],
    async (run) => {
      const dropdown = frame.getByRole("combobox", { name: "Actual", exact: true });
      await dropdown.click();
      await dropdown.getByRole("option", { name: run % 2 ? "actual" : "predicted", exact: true }).click();
      const toPlots = await sinceClick(frame);
      return [await frame.evaluate(() => window.reportAt - window.clickedAt), toPlots];
    },
  );
}
