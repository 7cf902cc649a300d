import { execFileSync } from "node:child_process";
import { afterAll, expect, test } from "vitest";
import { openBrowser } from "../driver/browser";

const { page, close } = await openBrowser();
afterAll(close);

/** Runs in the page. Stands in for an extension that answers every choice with the state from before it. */
function refuseEveryChoice(report: unknown): void {
  const state = { source: "s", title: "t", choices: {}, outcome: { kind: "report", report }, revision: 1 };
  let refused = 0;
  const postMessage = ({ type }: { type: string }) => {
    if (type === "choose") document.title = `${++refused} refused`;
    if (type === "choose" || type === "ready") window.postMessage({ type: "state", state }, "*");
  };
  Object.assign(window, { acquireVsCodeApi: () => ({ postMessage, getState() {}, setState() {} }) });
}

test("every control of the panel goes back when its pick is not taken", async () => {
  const args = ["dist/cli.js", "media/samples/boston-holdout.csv", "--format", "json"];
  await page.evaluate(refuseEveryChoice, JSON.parse(execFileSync(process.execPath, args, { encoding: "utf8" })));
  await page.addStyleTag({ path: "dist/view.css" });
  await page.addScriptTag({ path: "dist/panel.js" });

  await page.getByRole("button", { name: "More columns" }).click();
  const weight = page.getByRole("combobox", { name: "Weight" });
  await weight.click();
  await weight.getByRole("option", { name: "age" }).click();
  const baseline = page.getByRole("checkbox", { name: "Compare with a linear baseline" });
  await baseline.click();
  await page.getByRole("button", { name: "Add a column to compare" }).click();
  const rival = page.getByRole("checkbox", { name: "age" });
  await rival.click();
  await expect.poll(() => rival.isChecked()).toBe(false);
  await page.keyboard.press("Escape");
  await page.getByRole("tab", { name: "Metrics" }).click();
  await page.getByLabel("Predictors").fill("3");

  await expect.poll(() => page.title()).toBe("4 refused");
  await expect.poll(() => page.getByLabel("Predictors").inputValue()).toBe("");
  expect(await weight.innerText()).toBe("none");
  expect(await baseline.isChecked()).toBe(false);
});
