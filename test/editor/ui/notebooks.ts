import type { Locator } from "playwright-core";
import type { Editor } from "./editor";

export const notebookOf = (cells: unknown[]) =>
  JSON.stringify({ cells, metadata: { language_info: { name: "python" } }, nbformat: 4, nbformat_minor: 5 });

export const toRun = (...sources: string[]) =>
  notebookOf(
    sources.map((source) => ({ cell_type: "code", source, metadata: {}, outputs: [], execution_count: null })),
  );

/** The notebook editor on screen. */
export class Notebooks {
  readonly firstCell: Locator;
  private readonly toolbar: Locator;

  constructor(private readonly editor: Editor) {
    this.firstCell = editor.page.locator('.notebook-editor .code-cell-row[data-index="0"]').first();
    this.toolbar = editor.page.locator(".notebook-toolbar-container");
  }

  async open(name: string): Promise<void> {
    await this.editor.openFile(name);
    await this.firstCell.waitFor();
    await this.toolbar.getByText("Test kernel").waitFor();
  }

  async startRun(): Promise<void> {
    await this.toolbar.getByRole("button", { name: "Run All" }).click();
  }

  async openAndRun(name: string): Promise<void> {
    await this.open(name);
    await this.startRun();
    await this.firstCell.locator(".codicon-notebook-state-success").waitFor();
  }

  async evaluateOutput(): Promise<void> {
    await this.firstCell.locator(".cell-editor-container").hover();
    await this.firstCell.getByRole("button", { name: "Evaluate Output" }).click();
  }

  async evaluateVariable(): Promise<void> {
    await this.toolbar.getByRole("button", { name: "Evaluate Variable" }).click();
  }
}
