import { expect, test } from "vitest";
import { openEditor } from "./editor";

// 65 MB, which is past the 50 MB that VS Code shares with extensions. Every error is 1.5 but the one on line 76.
const ROWS = Array.from({ length: 250_000 }, (_, row) => {
  const actual = 100 + (row % 500);
  const error = row + 2 === 76 ? 9 : row % 2 ? 1.5 : -1.5;
  return `${actual},${actual + error},${"x".repeat(250)}`;
});

const editor = await openEditor({ "large.csv": ["actual,predicted,comment", ...ROWS].join("\n") });
const { page, panel } = editor;

test("a file too large for a text document is evaluated from its tab, and gives its outlier's line", async () => {
  await editor.openFile("large.csv");
  // This notice comes after the tab and takes the focus, which would close the palette.
  await page.getByRole("button", { name: "Open Anyway" }).waitFor();
  await editor.palette("Residual Lens: Evaluate Predictions");
  await panel.expectMetric("rmse", "1.5");
  await (await panel.find('tr[data-line="76"]')).click();
  await expect.poll(() => page.locator(".notifications-toasts").innerText()).toMatch(/too large.*line 76/);
});
