import fs from "node:fs";
import { expect, test } from "vitest";
import { openEditor } from "./editor";

const reference = (name: string) => fs.readFileSync(`test/fixtures/reference/${name}`, "utf8");

const editor = await openEditor({
  "boston.csv": reference("boston-features.csv"),
  "named.csv": reference("boston-features.csv").replace("lstat", "lower_status_share"),
  "models.csv": reference("diabetes-models.csv"),
});
const { page, panel } = editor;

async function fitBoston(name = "boston.csv"): Promise<void> {
  await editor.contextMenu(await editor.explorerItem(name), "Fit Linear Baseline");
  await (await panel.find('[aria-label="Target: medv"]')).check();
  await panel.click(/^Fit$/);
  await panel.expectMetric("rmse", "4.589");
}

test("a right-click fits Boston, and a feature can be unticked", async () => {
  await fitBoston();
  await panel.openTab("Fit");
  await panel.expectText('[data-fit="summary"]', "R² 0.7346, adjusted R² 0.7258. F 83.68 on 13 and 393");
  await panel.expectText('[data-exhibit="coefficients"]', /rm\s+3\.499\s+0\.4514\s+2\.553/);
  await panel.expectText('[data-plot="coefficients"] li', "lstat");
  await panel.click("Features");
  await (await panel.frame()).getByRole("checkbox", { name: "age", exact: true }).click();
  await panel.expectText('[data-fit="summary"]', "on 12 and 394");
});

test("the plot of coefficients has room for their names at any usual width", async () => {
  await fitBoston("named.csv");
  await panel.openTab("Fit");
  const name = await panel.find(".forest li > span");
  const countLines = (label: Element) => {
    const range = new Range();
    range.selectNodeContents(label);
    return range.getClientRects().length;
  };
  for (const width of [1280, 1360, 1520, 1600, 1440]) {
    await page.setViewportSize({ width, height: 900 });
    // Time for the view to take its new width.
    await page.waitForTimeout(500);
    expect([await name.innerText(), await name.evaluate(countLines)], `${width}`).toEqual(["lower_status_share", 1]);
  }
});

test("saved predictions evaluate to the same RMSE", async () => {
  await fitBoston();
  await panel.click("Save Predictions");
  const path = page.locator(".quick-input-box input");
  await expect.poll(() => path.inputValue()).toContain("boston-predictions.csv");
  await path.press("Enter");
  await page.locator(".notification-toast").getByRole("button", { name: "Evaluate" }).click();
  await editor.tab("Report: boston-predictions.csv").waitFor();
  await panel.expectSelected("Actual", "actual");
  await panel.expectMetric("rmse", "4.589");
});

test("evaluating leaves the fit, and offers it again", async () => {
  await fitBoston();
  await editor.evaluate("boston.csv");
  await panel.click("Fit Linear Baseline");
  await panel.expectRefusal(/Choose the column to predict/);
});

test("a linear baseline joins the leaderboard", async () => {
  await editor.evaluate("models.csv");
  await (await panel.frame()).getByRole("checkbox", { name: "Compare with a linear baseline" }).click();
  await panel.openTab("Compare");
  await panel.expectText("table.summary", "linear baseline");
});
