import assert from "node:assert/strict";
import * as vscode from "vscode";
import { until } from "../driver/until";
import { tableWithError } from "../tables";
import { type Cases, writeFile } from "./support";

const { executeCommand } = vscode.commands;
const tabLabels = () => vscode.window.tabGroups.all.flatMap((group) => group.tabs.map((tab) => tab.label));
const activeTab = (label: string) =>
  until(`the tab ${label}`, () => vscode.window.tabGroups.activeTabGroup.activeTab?.label === label);

export const commandCases: Cases = {
  async "a file has one panel, however often it is evaluated"() {
    const [first, second] = ["first.csv", "second.csv"].map((name) => writeFile(name, tableWithError(1)));
    await executeCommand("residualLens.evaluate", first);
    await executeCommand("residualLens.evaluate", second);
    await activeTab("Report: second.csv");
    await executeCommand("residualLens.evaluate", first);
    await activeTab("Report: first.csv");
    assert.deepEqual(tabLabels(), ["Report: first.csv", "Report: second.csv"]);
  },

  async "with no argument, the active tab is evaluated even if it has no text document"() {
    await executeCommand("vscode.open", writeFile("packed.TSV.GZ", new Uint8Array([0x1f, 0x8b, 0, 0, 0, 0])));
    await activeTab("packed.TSV.GZ");
    await executeCommand("residualLens.evaluate");
    await activeTab("Report: packed.TSV.GZ");
  },

  async "the sample opens in a panel"() {
    await executeCommand("residualLens.trySample");
    await activeTab("Report: boston-holdout.csv");
  },
};
