import type { Frame, Locator } from "playwright-core";
import { expect } from "vitest";
import { countColouredPixels } from "../driver/pixels";
import type { Workbench } from "../driver/workbench";

const PLOTS = ["residuals", "run", "histogram", "standardized", "fit"];

/** The report panel on screen, or the sidebar. */
export class View {
  private readonly root: string;

  constructor(
    private readonly workbench: Workbench,
    name: "panel" | "sidebar",
  ) {
    this.root = `[data-view="${name}"]`;
  }

  /** Looked up afresh each time, as VS Code replaces the frame of a view that was hidden. */
  frame(): Promise<Frame> {
    return this.workbench.webview(this.root);
  }

  async find(selector: string): Promise<Locator> {
    return (await this.frame()).locator(`${this.root} ${selector}`).first();
  }

  async expectText(selector: string, text: string | RegExp): Promise<void> {
    await expect.poll(async () => (await this.find(selector)).innerText({ timeout: 1000 })).toMatch(text);
  }

  expectMetric(id: string, text: string): Promise<void> {
    return this.expectText(`[data-metric="${id}"]`, text);
  }

  expectRefusal(text: RegExp): Promise<void> {
    return this.expectText('[role="alert"]', text);
  }

  async expectPlotsDrawn(plots = PLOTS): Promise<void> {
    for (const plot of plots) {
      const canvas = await this.find(`canvas[data-plot="${plot}"]`);
      await canvas.scrollIntoViewIfNeeded();
      await (await this.find(`canvas[data-plot="${plot}"][data-drawn]`)).waitFor();
      await expect.poll(() => canvas.evaluate(countColouredPixels), { message: plot }).toBeGreaterThan(300);
    }
  }

  /** What a screen reader is told of a plot. */
  async expectSummary(plot: string, text: string | RegExp): Promise<void> {
    await expect
      .poll(async () => (await this.find(`canvas[data-plot="${plot}"]`)).getAttribute("aria-label"))
      .toMatch(text);
  }

  async click(button: string | RegExp): Promise<void> {
    await (await this.frame()).getByRole("button", { name: button }).click();
  }

  async openTab(name: string): Promise<void> {
    await (await this.frame()).getByRole("tab", { name }).click();
  }

  expectTab(name: string): Promise<void> {
    return this.expectText('[role="tab"][aria-selected="true"]', name);
  }

  /** The focus stays in the view, so the status bar does not tell the line. */
  async expectLineOpened(line: number): Promise<void> {
    const number = this.workbench.page.locator(".editor-instance .active-line-number");
    await expect.poll(() => number.allInnerTexts()).toContain(String(line));
  }

  async dropdown(name: string): Promise<Locator> {
    return (await this.frame()).getByRole("combobox", { name, exact: true });
  }

  async expectSelected(dropdown: string, option: string): Promise<void> {
    const control = await this.dropdown(dropdown);
    await expect.poll(() => control.locator(".list-opener").getAttribute("title")).toMatch(new RegExp(`^${option}$`));
  }

  async select(dropdown: string, option: string): Promise<void> {
    const control = await this.dropdown(dropdown);
    await control.click();
    await control.getByRole("option", { name: option, exact: true }).click();
  }
}
