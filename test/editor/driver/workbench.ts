import type { Frame, Locator, Page } from "playwright-core";
import { until } from "./until";

/** What a user can do in VS Code, by mouse and keyboard. */
export class Workbench {
  constructor(
    readonly page: Page,
    readonly folder: string,
  ) {}

  async open(host: string): Promise<void> {
    await this.page.goto(`http://${host}/?${new URLSearchParams({ folder: this.folder })}`);
    await this.extensionsLoaded();
  }

  async reload(): Promise<void> {
    // A browser cannot wait for VS Code to back up unsaved edits, which it does a second after the last.
    await this.page.waitForTimeout(2000);
    await Promise.all([this.page.waitForEvent("load"), this.palette("Developer: Reload Window")]);
    await this.extensionsLoaded();
  }

  /** Runs the first command whose title contains `title`. */
  async palette(title: string): Promise<void> {
    await this.page.locator(".command-center-center").click();
    await this.page.locator(".quick-input-box input").fill(`>${title}`);
    await this.quickPickItems.filter({ hasText: title }).first().click();
  }

  get quickPickItems(): Locator {
    return this.page.locator(".quick-input-list .monaco-list-row");
  }

  get tabs(): Locator {
    return this.page.locator(".tabs-container .tab");
  }

  /** Brings up an activity bar item's view. Clicking the active item would close it. */
  async activityBar(title: string): Promise<void> {
    const item = this.page.locator(".activitybar").getByRole("tab", { name: title });
    if ((await item.getAttribute("aria-selected")) !== "true") await item.click();
  }

  async openFile(name: string): Promise<void> {
    await (await this.explorerItem(name)).dblclick();
    await this.tab(name).waitFor();
  }

  tab(title: string): Locator {
    return this.tabs.filter({ has: this.page.getByText(title, { exact: true }) });
  }

  async explorerItem(name: string): Promise<Locator> {
    await this.activityBar("Explorer");
    return this.page.locator(".explorer-folders-view").getByText(name, { exact: true });
  }

  async contextMenu(target: Locator, title: string): Promise<void> {
    const item = this.page.locator(".monaco-menu").getByText(title, { exact: true });
    // A menu closes if an editor that is still opening takes the focus.
    for (let triesLeft = 3; ; triesLeft--) {
      await target.click({ button: "right" });
      try {
        // Menus ignore an instant click.
        return await item.click({ delay: 150, timeout: 10_000 });
      } catch (error) {
        if (triesLeft === 1) throw error;
        await this.page.keyboard.press("Escape");
      }
    }
  }

  /** The command returns before the files are written, and closing one meanwhile would bring up a dialog. */
  async saveAll(): Promise<void> {
    await this.palette("File: Save All Files");
    await this.editsSettled();
  }

  async revert(): Promise<void> {
    await this.palette("File: Revert File");
    await this.editsSettled();
  }

  async closeEditors(): Promise<void> {
    await this.palette("View: Close All Editors");
    await until("the editors to close", async () => (await this.tabs.count()) === 0);
  }

  /** Waits for a webview on screen in which `selector` is visible. Its content is two frames deep. */
  webview(selector: string): Promise<Frame> {
    return until(`a webview containing ${selector}`, async () => {
      for (const frame of this.page.frames()) {
        if (await shows(frame, selector)) return frame;
      }
      return undefined;
    });
  }

  private async editsSettled(): Promise<void> {
    const unsaved = this.tabs.and(this.page.locator(".dirty"));
    await until("every editor to match its file", async () => (await unsaved.count()) === 0);
  }

  private async extensionsLoaded(): Promise<void> {
    await this.page.waitForFunction(() => performance.getEntriesByName("code/didLoadExtensions").length);
  }
}

async function shows(frame: Frame, selector: string): Promise<boolean> {
  const outer = frame.parentFrame();
  if (!outer?.parentFrame()) return false;
  try {
    const onScreen = await (await outer.frameElement()).isVisible();
    return onScreen && (await frame.locator(selector).filter({ visible: true }).count()) > 0;
  } catch (error) {
    if (frame.isDetached()) return false;
    throw error;
  }
}
