import fs from "node:fs";
import { afterEach, expect, test } from "vitest";
import { tableWithError } from "../tables";
import { BOSTON, openEditor } from "./editor";
import { notebookOf, Notebooks, toRun } from "./notebooks";

const LOAD = 'import pandas as pd\ndf = pd.read_csv("boston.csv", index_col=0)[["medv", "predicted"]]\n';
const showing = (id: string, error: number) => ({
  cell_type: "code",
  id,
  source: `show("${id}")`,
  metadata: {},
  execution_count: 1,
  outputs: [{ output_type: "stream", name: "stdout", text: tableWithError(error) }],
});

const editor = await openEditor({
  ".vscode/settings.json": JSON.stringify({ "notebook.globalToolbarShowLabel": "never" }),
  "boston.csv": BOSTON,
  "cut.ipynb": toRun(`${LOAD}df`),
  "variables.ipynb": toRun(`${LOAD}y_test, y_pred = df.medv, df.predicted`),
  "cleared.ipynb": notebookOf([showing("a", 1), showing("b", 2)]),
  "moved.ipynb": notebookOf([showing("a", 1), showing("b", 2)]),
  "closed.ipynb": notebookOf([showing("a", 1)]),
});
const { panel } = editor;
const notebooks = new Notebooks(editor);
const expectCurrent = () => expect.poll(async () => (await panel.find(".stale")).count()).toBe(0);

afterEach(() => editor.saveAll());

test.each([
  ["cut.ipynb", () => notebooks.evaluateOutput()],
  ["variables.ipynb", () => notebooks.evaluateVariable().then(() => editor.quickPickItems.first().click())],
])("%s: a restart marks what came from the kernel, until the cells have run again", async (name, evaluate) => {
  await notebooks.openAndRun(name);
  await evaluate();
  await panel.expectMetric("rmse", "4.589");
  await editor.tab(name).click();
  await editor.palette("Jupyter: Restart Kernel");
  await panel.expectText(".stale", /The kernel was restarted/);
  await panel.click("Evaluate it as it is now");
  await panel.expectRefusal(/kernel/);
  await editor.tab(name).click();
  await notebooks.startRun();
  await panel.expectMetric("rmse", "4.589");
  await expectCurrent();
});

test("clearing a cell's output, deleting the cell or closing its notebook marks the report", async () => {
  await notebooks.open("cleared.ipynb");
  // After a notebook with no outputs, VS Code may leave the cell's button out until the focus has moved.
  await editor.palette("Residual Lens: Evaluate Output");
  await panel.expectMetric("rmse", "1.000");
  const inNotebook = async (command: string) => {
    await editor.tab("cleared.ipynb").click();
    await editor.palette(command);
  };
  await inNotebook("Notebook: Clear All Outputs");
  await panel.expectText(".stale", /output was cleared/);
  await inNotebook("Notebook: Delete Cell");
  await panel.expectText(".stale", /The cell was deleted/);
  await editor.saveAll();
  await editor.tab("cleared.ipynb").click({ button: "middle" });
  await panel.expectText(".stale", /notebook was closed/);
  await panel.expectMetric("rmse", "1.000");
});

test("the chosen cell is followed when another is put above it", async () => {
  await editor.evaluate("moved.ipynb");
  await panel.click("Cell 2");
  await panel.expectMetric("rmse", "2.000");
  await editor.contextMenu(await editor.explorerItem("moved.ipynb"), "Open to the Side");
  await notebooks.firstCell.waitFor();
  await editor.palette("Notebook: Insert Code Cell Above");
  await panel.expectText(".notes:not(.refreshed)", "cell 3");
  await panel.expectText('[data-metric="rmse"]', /2\.000\s*$/);
});

test("the report of a notebook that is not open follows its file", async () => {
  await editor.evaluate("closed.ipynb");
  await panel.expectMetric("rmse", "1.000");
  fs.writeFileSync(editor.path("closed.ipynb"), notebookOf([showing("z", 9), showing("a", 3)]));
  await panel.expectText('[data-metric="rmse"]', /3\.000\s+\+2\.00 worse/);
  fs.renameSync(editor.path("closed.ipynb"), editor.path("renamed.ipynb"));
  await panel.expectText(".stale", /closed\.ipynb no longer exists/);
});
