import fs from "node:fs";
import { expect, test } from "vitest";
import { openEditor } from "./editor";

const MODEL = "[pred](https://example.invalid) <b>x</b>";
const ERRORS: Record<number, number> = { 5: 8, 12: -20 };
/** The errors are ±1, but for 8 on line 5 and −20 on line 12. Their z are 2.05 and −4.78, and robustly both pass 3. */
const rows = Array.from(
  { length: 30 },
  (_, row) => `${100 + 10 * row + (ERRORS[row + 2] ?? (row % 2 ? -1 : 1))},${100 + 10 * row}`,
);
const TABLE = [`actual,${MODEL}`, ...rows, ""].join("\n");

const editor = await openEditor({ "marked.csv": TABLE });
const { page, panel } = editor;
const expectMarks = (outliers: number, unusual: number) =>
  expect
    .poll(() => page.locator(".margin-view-overlays .cgmr, .glyph-margin-widgets .cgmr").evaluateAll(countIcons))
    .toEqual([outliers, unusual]);
const expectLine = (line: number) => expect.poll(() => page.locator(".statusbar").innerText()).toContain(`Ln ${line},`);
const expectProblems = (text: RegExp) =>
  expect.poll(() => page.locator("#status\\.problems").innerText()).toMatch(text);

/** Runs in the page. */
function countIcons(icons: Element[]): number[] {
  return ["outlier.svg", "unusual.svg"].map(
    (name) => icons.filter((icon) => getComputedStyle(icon).backgroundImage.includes(name)).length,
  );
}

async function openBesideReport(): Promise<void> {
  await editor.evaluate("marked.csv");
  await (await panel.find('tr[data-line="12"]')).click();
  await expectMarks(1, 1);
}

test("flagged lines are marked by the panel's rule, with a hover in which names stay text", async () => {
  await openBesideReport();
  await page
    .locator(".view-line")
    .getByText("180,200")
    .hover({ position: { x: 10, y: 8 } });
  const hover = page.locator(".monaco-hover").filter({ hasText: "Outlier" });
  await expect.poll(async () => (await hover.innerText()).replace(/\s/g, " ")).toContain(MODEL);
  expect(await hover.innerText()).toContain("z = -4.78");
  expect(await hover.locator("a, b").count()).toBe(0);
  await expectProblems(/^\s*0\s+0\s*$/);

  await panel.openTab("Outliers");
  const threshold = (await panel.frame()).getByLabel("Threshold");
  await threshold.fill("3");
  await threshold.press("Enter");
  await expectMarks(1, 0);
  await (await panel.frame()).getByRole("checkbox", { name: "Robust z" }).click();
  await expectMarks(2, 0);
});

test("Next and Previous Outlier go round the flagged lines", async () => {
  await openBesideReport();
  await page.keyboard.press("F8");
  await expectLine(5);
  await editor.palette("Residual Lens: Next Outlier");
  await expectLine(12);
  await editor.palette("Residual Lens: Previous Outlier");
  await expectLine(5);
});

test("marks go while the text differs from the report, and when the report closes", async () => {
  await openBesideReport();
  await editor.tab("marked.csv").click();
  await page.keyboard.press("Enter");
  await expectMarks(0, 0);
  await editor.revert();
  await expectMarks(1, 1);
  await editor.tab("Report: marked.csv").click({ button: "middle" });
  await expectMarks(0, 0);
});

test("a setting lists the flagged rows as problems", async () => {
  fs.mkdirSync(editor.path(".vscode"), { recursive: true });
  fs.writeFileSync(editor.path(".vscode/settings.json"), JSON.stringify({ "residualLens.outliersInProblems": true }));
  await editor.evaluate("marked.csv");
  await expectProblems(/^\s*0\s+1\s+1\s*$/);
  await editor.closeEditors();
  await expectProblems(/^\s*0\s+0\s*$/);
});
