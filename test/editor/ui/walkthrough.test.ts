import { expect, test } from "vitest";
import { openEditor } from "./editor";

const editor = await openEditor({ "notes.txt": "" });
const { page, panel } = editor;
const openStep = page.locator(".getting-started-step.expanded");

async function openWalkthrough(): Promise<void> {
  await editor.palette("Welcome: Open Walkthrough");
  await editor.quickPickItems.filter({ hasText: "Get Started with Residual Lens" }).click();
}

async function follow(step: string, button: string): Promise<void> {
  await page.locator(".getting-started-step .step-title").filter({ hasText: step }).click();
  // A step takes the focus once it has unfolded, which would close any picker.
  await page.waitForTimeout(500);
  await openStep.getByRole("button", { name: button }).click();
}

test("each step can be read beside its sample, which opens on the step's tab", async () => {
  await openWalkthrough();
  await follow("Evaluate a file", "Open the House Price Sample");
  await panel.openTab("Metrics");
  await follow("Compare models", "Compare Three Models");
  await panel.expectTab("Compare");
  await follow("Judge forecasts", "Open the Forecast Sample");
  await panel.expectTab("Diagnostics");
  await follow("See the error by horizon", "Open the Rolling Forecasts");
  await panel.expectTab("Horizons");
  // Its panel is hidden by now, and was left on another tab.
  await follow("Read the findings", "Show the Findings");
  await panel.expectTab("Overview");
  expect(await openStep.innerText()).toContain("Leave these rows out");
  await panel.openTab("Segments");
  await follow("Read the findings", "Show the Findings");
  await panel.expectTab("Overview");

  await panel.openTab("Outliers");
  await editor.tab("Report: diabetes-models.csv").click();
  await panel.expectTab("Compare");
  await editor.tab("Report: boston-holdout.csv").click();
  await panel.expectTab("Outliers");
});

test("what is made of a sample is offered a place in the workspace", async () => {
  const expectOffered = async (name: string) => {
    await expect.poll(() => page.locator(".quick-input-box input").inputValue()).toBe(editor.path(name));
    await page.keyboard.press("Escape");
  };
  await openWalkthrough();
  await follow("Fit a linear baseline", "Fit the Sample");
  await (await panel.find('[aria-label="Target: medv"]')).check();
  await panel.click(/^Fit$/);
  await panel.expectTab("Fit");
  await panel.click("Save Predictions");
  await expectOffered("boston-features-predictions.csv");
  await follow("Share the report", "Export Report…");
  await editor.quickPickItems.filter({ hasText: "HTML" }).click();
  await expectOffered("boston-features-report.html");
});
