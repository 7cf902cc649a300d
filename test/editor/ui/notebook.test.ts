import fs from "node:fs";
import { afterEach, expect, test } from "vitest";
import { BOSTON, openEditor } from "./editor";
import { notebookOf, Notebooks, toRun } from "./notebooks";

const LOAD = 'import pandas as pd\ndf = pd.read_csv("boston.csv", index_col=0)[["medv", "predicted"]]\n';
const SAVED: { id: string }[] = JSON.parse(fs.readFileSync("test/fixtures/notebooks/python.ipynb", "utf8")).cells;

const saved = (...ids: string[]) => notebookOf(ids.map((id) => SAVED.find((cell) => cell.id === id)));

const editor = await openEditor({
  ".vscode/settings.json": JSON.stringify({ "notebook.globalToolbarShowLabel": "never" }),
  "boston.csv": BOSTON,
  "whole.ipynb": toRun(`${LOAD}pd.set_option("display.max_rows", None)\ndf`),
  "cut.ipynb": toRun(`${LOAD}runs = globals().get("runs", 0) + 1\ndf = df * runs\ndf`),
  "variables.ipynb": toRun(`${LOAD}y_test, y_pred, short = df.medv, df[["predicted"]].to_numpy(), [1, 2]`),
  "trouble.ipynb": toRun(
    'import os, time\nfirst, second = [1, 2], [2, 3]\nopen("started", "w").close()\nwhile not os.path.exists("go"): time.sleep(0.1)\nif os.path.exists("die"): os._exit(1)',
  ),
  "saved-cut.ipynb": saved("cut"),
  "several.ipynb": saved("features", "cut", "small"),
});
const { page, panel } = editor;
const notebooks = new Notebooks(editor);
const item = (text: string) => editor.quickPickItems.filter({ hasText: text }).first();
const expectNotification = (text: RegExp) =>
  expect.poll(() => page.locator(".notifications-toasts").innerText()).toMatch(text);

afterEach(() => editor.saveAll());

test("a cell's button scores an output that shows every row", async () => {
  await notebooks.openAndRun("whole.ipynb");
  await notebooks.evaluateOutput();
  await panel.expectMetric("rmse", "4.589");
  await panel.expectText(".notes", "may be rounded");
  await panel.expectText('tr[data-line="370"]', "3.71");
});

test("a cut output is read whole from the kernel, and follows a second run", async () => {
  await notebooks.openAndRun("cut.ipynb");
  await notebooks.evaluateOutput();
  await panel.expectMetric("rmse", "4.589");
  await panel.expectText(".notes", "read from the kernel");
  await notebooks.startRun();
  // The second run doubles every value.
  await panel.expectMetric("rmse", "9.178");
});

test("with no kernel, a cut output is refused, with both remedies", async () => {
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await notebooks.open("saved-cut.ipynb");
  await editor.palette("Residual Lens: Evaluate Output");
  await panel.expectRefusal(/10 of 99 rows[^]*no running kernel/);
  await panel.click("Copy code");
  await expect.poll(() => page.evaluate(() => navigator.clipboard.readText())).toBe('df.to_csv("predictions.csv")');
  await panel.click("Start kernel…");
  await page
    .locator(".quick-input-title")
    .getByText(/kernel/i)
    .or(item("Test kernel"))
    .first()
    .waitFor();
  await page.keyboard.press("Escape");
});

test("a saved notebook asks which cell to score", async () => {
  await editor.evaluate("several.ipynb");
  await panel.expectRefusal(/2 cells show tables of predictions/);
  await panel.click("Cell 2");
  await panel.expectRefusal(/10 of 99 rows/);
  await panel.click("Forget my choices");
  await panel.click("Cell 3");
  await panel.expectMetric("rmse", "1.5");
});

test("the toolbar offers y_test and y_pred first, and refuses vectors of two lengths", async () => {
  await notebooks.openAndRun("variables.ipynb");
  await notebooks.evaluateVariable();
  await expect.poll(() => editor.quickPickItems.first().innerText()).toMatch(/y_test and y_pred/);
  await page.keyboard.press("Enter");
  await panel.expectMetric("rmse", "4.589");
  await (await panel.find('tr[data-line="370"]')).click();
  await expectNotification(/labelled 370 is at position 74 of y_test/);

  await editor.palette("Residual Lens: Evaluate Variable");
  await item("pandas Series").click();
  await page.getByPlaceholder("Choose the predictions of y_test").waitFor();
  await item("short").click();
  await panel.expectRefusal(/y_test has 99 values and short has 2/);
});

test("no kernel, a busy one, refused access and a dead one are each explained", async () => {
  const startAndSeeItRun = async () => {
    fs.rmSync(editor.path("started"), { force: true });
    await notebooks.startRun();
    await expect.poll(() => fs.existsSync(editor.path("started"))).toBe(true);
  };
  await notebooks.open("trouble.ipynb");
  await notebooks.evaluateVariable();
  await expectNotification(/no running kernel/);

  await startAndSeeItRun();
  await notebooks.evaluateVariable();
  await expectNotification(/kernel is busy/);
  fs.writeFileSync(editor.path("go"), "");
  await notebooks.firstCell.locator(".codicon-notebook-state-success").waitFor();

  await editor.palette("Manage Access To Jupyter Kernels");
  await notebooks.evaluateVariable();
  await expectNotification(/refused access/);
  await editor.palette("Manage Access To Jupyter Kernels");

  fs.writeFileSync(editor.path("die"), "");
  await startAndSeeItRun();
  await notebooks.evaluateVariable();
  await expectNotification(/kernel has stopped/);
});
