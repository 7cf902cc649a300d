import fs from "node:fs";
import path from "node:path";
import { afterAll, beforeEach, inject } from "vitest";
import { openBrowser } from "../driver/browser";
import { type Files, makeFolder, removeFolder } from "../driver/folders";
import { Workbench } from "../driver/workbench";
import { View } from "./view";

export const BOSTON = fs.readFileSync("media/samples/boston-holdout.csv", "utf8");

/** A VS Code window with Residual Lens installed. */
export class Editor extends Workbench {
  readonly panel = new View(this, "panel");
  readonly sidebar = new View(this, "sidebar");

  path(name: string): string {
    return path.join(this.folder, name);
  }

  /** Right-clicks a file in the Explorer and evaluates it. */
  async evaluate(name: string): Promise<void> {
    await this.contextMenu(await this.explorerItem(name), "Evaluate Predictions");
    await this.tab(`Report: ${name}`).waitFor();
  }
}

/**
 * Gives a test file its own window, on a folder that holds `files`. Each test starts with no editor open,
 * and one that fails leaves a screenshot in out/screenshots.
 */
export async function openEditor(files: Files): Promise<Editor> {
  const { page, close } = await openBrowser();
  const editor = new Editor(page, makeFolder(files));
  afterAll(async () => {
    await close();
    removeFolder(editor.folder);
  });
  beforeEach(async ({ task, onTestFailed }) => {
    onTestFailed(
      async () => void (await page.screenshot({ path: `out/screenshots/${task.name.replace(/\W+/g, "-")}.png` })),
    );
    await editor.closeEditors();
  });
  await editor.open(inject("editorHost"));
  return editor;
}
