import assert from "node:assert/strict";
import fs from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import * as vscode from "vscode";
import type { Evaluation } from "../../../src/extension/evaluation";
import { Connection } from "../../../src/extension/views/connection";
import type { ToView } from "../../../src/protocol/messages";
import { makeFolder, removeFolder } from "../driver/folders";
import { until } from "../driver/until";
import { tableWithError } from "../tables";
import { assertRmse, type Cases, evaluating, evaluations, reportOf, writeFile } from "./support";

const untilMae = (evaluation: Evaluation, mae: number) =>
  until(`an MAE of ${mae}`, () => reportOf(evaluation).models[0].metrics.mae.value === mae);

export const refreshCases: Cases = {
  async "a view is sent each report's likely answers once, even if the report is then marked as out of date"() {
    const sent: ToView[] = [];
    const webview = {
      onDidReceiveMessage: () => ({ dispose() {} }),
      postMessage: (message: ToView) => sent.push(message),
    };
    const connection = new Connection(webview as unknown as vscode.Webview, evaluations, (model) => [
      { kind: "histogram", model },
    ]);
    connection.show(writeFile("offered.csv", tableWithError(1)));
    const answer = await until("an answer", () => sent.find((message) => message.type === "answer"));
    writeFile("offered.csv", tableWithError(2).trimEnd());
    await connection.evaluation?.refresh();
    assert.match(connection.evaluation?.state.staleBecause ?? "", /half written/);
    connection.dispose();
    assert.deepEqual(
      sent.flatMap((message) => (message.type === "state" && message.offers) || []),
      [answer.id],
    );
    const { counts } = JSON.parse(answer.json) as { counts: number[] };
    assert.equal(
      counts.reduce((total, count) => total + count),
      6,
    );
  },

  async "a folder of parts outside the workspace is followed, even when it is deleted and made again"() {
    const folder = makeFolder({ "part-1.csv": tableWithError(1), "part-2.csv": tableWithError(1) });
    await evaluating(vscode.Uri.file(folder), async (evaluation) => {
      fs.writeFileSync(`${folder}/part-2.csv`, tableWithError(3));
      await untilMae(evaluation, 2);
      assert.equal(evaluation.state.previous?.[0].metrics.mae.value, 1);
      removeFolder(folder);
      await until("the report to be marked", () => evaluation.state.staleBecause);
      fs.mkdirSync(folder);
      fs.writeFileSync(`${folder}/part-1.csv`, tableWithError(4));
      await untilMae(evaluation, 4);
      assert.equal(evaluation.state.staleBecause, undefined);
    });
    removeFolder(folder);
  },

  async "with live refresh off, a report waits, and rows chosen on it are not left out of the next version"() {
    const settings = vscode.workspace.getConfiguration("residualLens");
    await settings.update("liveRefresh", false);
    await evaluating(writeFile("waiting.csv", tableWithError(1)), async (evaluation) => {
      writeFile("waiting.csv", tableWithError(2));
      await sleep(2000);
      assertRmse(evaluation, 1);
      await evaluation.choose({ leaveOut: [1] });
      assertRmse(evaluation, 2);
      assert.deepEqual([reportOf(evaluation).models[0].rows, evaluation.state.choices.leaveOut], [6, undefined]);
    });
    await settings.update("liveRefresh", undefined);
  },

  async "a report outlives a file too large to be held whole"() {
    const rows = Array.from({ length: 400_000 }, (_, row) => `${row},${row + (row % 2 ? 1 : -1)},${row % 97}\n`);
    await evaluating(writeFile("large.csv", `actual,predicted,feature\n${rows.join("")}`), async (evaluation) => {
      writeFile("large.csv", "");
      await evaluation.refresh();
      assert.match(evaluation.state.staleBecause ?? "", /empty/);
      assertRmse(evaluation, 1);
      const scatter = await evaluation.query<"scatter">({ kind: "scatter", model: 0, plot: "fit", robust: false });
      assert.equal(scatter?.rows, 400_000);
    });
  },

  async "rows can be left out of a report whose file has gone"() {
    const uri = writeFile("gone.csv", tableWithError(1));
    await evaluating(uri, async (evaluation) => {
      fs.rmSync(uri.fsPath);
      await evaluation.choose({ leaveOut: [1] });
      assert.equal(reportOf(evaluation).models[0].rows, 5);
      assert.match(evaluation.state.staleBecause ?? "", /no longer exists/);
    });
  },
};
