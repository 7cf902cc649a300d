import { afterEach, test } from "vitest";
import { BOSTON, openEditor } from "./editor";

const LOAD = 'import numpy as np, pandas as pd\ndf = pd.read_csv("boston.csv", index_col=0)[["medv", "predicted"]]\n';
// The last row is printed twice on purpose.
const PRINT = `print("   actual  predicted", flush=True)
for a, p in [*df.values, df.values[-1]]: print(f"{a:9.4f}{p:11.4f}", flush=True)`;

const notebook = (code: string) =>
  JSON.stringify({
    cells: [{ cell_type: "code", source: LOAD + code, metadata: {}, outputs: [], execution_count: null }],
    metadata: { language_info: { name: "python" } },
    nbformat: 4,
    nbformat_minor: 5,
  });

const editor = await openEditor({
  "boston.csv": BOSTON,
  "printed.ipynb": notebook(PRINT),
  "mixed.ipynb": notebook(`display("Results")\n${PRINT}`),
  "slice.ipynb": notebook("df[:70]"),
  "pair.ipynb": notebook("y_test, y_pred = df.medv, df.predicted.sort_values()"),
  "large.ipynb": notebook("y_test = np.arange(1.5e6); y_pred = y_test + np.tile([1.5, -1.5], 750_000)"),
});
const { page, panel } = editor;

afterEach(() => editor.saveAll());

async function runAndEvaluate(name: string, what: "Output" | "Variable"): Promise<void> {
  const toolbar = page.locator(".notebook-toolbar-container");
  await editor.openFile(name);
  await toolbar.getByText("Test kernel").waitFor();
  await toolbar.getByRole("button", { name: "Run All" }).click();
  await page.locator(".notebook-editor .codicon-notebook-state-success").waitFor();
  await editor.palette(`Residual Lens: Evaluate ${what}`);
  if (what === "Variable") await editor.quickPickItems.filter({ hasText: "y_test and y_pred" }).click();
}

test.each(["printed.ipynb", "mixed.ipynb"])("each row printed in %s counts once", async (name) => {
  await runAndEvaluate(name, "Output");
  await panel.expectText(".byline", /\b100 rows/);
});

test("a slice that could be a preview is asked about, and the answer can be changed", async () => {
  await runAndEvaluate("slice.ipynb", "Output");
  await panel.expectRefusal(/takes 70 rows/);
  await page.screenshot({ path: "out/screenshots/slice-question.png" });
  await panel.click("Only these rows");
  await panel.expectText(".byline", /\b70 rows/);
  await page.screenshot({ path: "out/screenshots/slice-report.png" });
  await panel.click("Forget my choices");
  await panel.click("The whole table");
  await panel.expectMetric("rmse", "4.589");
});

test("Series in different orders can be paired either way", async () => {
  await runAndEvaluate("pair.ipynb", "Variable");
  await panel.expectRefusal(/different orders/);
  await page.screenshot({ path: "out/screenshots/pairing-question.png" });
  await panel.click("By position");
  await panel.expectText(".notes", "paired by position");
  await panel.click("Forget my choices");
  await panel.click("By label");
  await panel.expectMetric("rmse", "4.589");
});

test("vectors too long for one message are read, and are gone after a restart", async () => {
  await runAndEvaluate("large.ipynb", "Variable");
  await panel.expectMetric("rmse", "1.5");
  await editor.palette("Jupyter: Restart Kernel");
  await editor.palette("Residual Lens: Evaluate Variable");
  await page.locator(".notifications-toasts").getByText("no running kernel").waitFor();
});
