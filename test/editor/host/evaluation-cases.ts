import assert from "node:assert/strict";
import * as vscode from "vscode";
import { tableWithError, tableWithSecondColumn } from "../tables";
import { assertRmse, type Cases, evaluating, evaluations, reportOf, writeFile } from "./support";

const HISTOGRAM = { kind: "histogram", model: 0 } as const;

export const evaluationCases: Cases = {
  async "views of one source share an evaluation, which the last to close frees"() {
    const uri = writeFile("shared.csv", tableWithError(1));
    const [panel, sidebar] = [evaluations.hold(uri), evaluations.hold(uri)];
    const { evaluation } = panel;
    assert.equal(sidebar.evaluation, evaluation);
    await evaluation.refresh();
    const { revision } = evaluation.state;
    await evaluation.refresh();
    assert.equal(evaluation.state.revision, revision);
    await evaluation.retry();
    assert.ok(evaluation.state.revision > revision);
    panel.dispose();
    assert.ok(await evaluation.query(HISTOGRAM));
    sidebar.dispose();
    assert.equal(await evaluation.query(HISTOGRAM), null);
  },

  async "the latest choice wins"() {
    await evaluating(writeFile("latest.csv", tableWithSecondColumn("second")), async (evaluation) => {
      await Promise.all(["second", "predicted", "second"].map((name) => evaluation.choose({ predicted: [name] })));
      assertRmse(evaluation, 2.5);
    });
  },

  async "a cancelled evaluation stays cancelled until it is tried again"() {
    const hold = evaluations.hold(writeFile("cancelled.csv", tableWithError(1)));
    const { evaluation } = hold;
    const canceller = evaluation.onDidChange(() => queueMicrotask(() => evaluation.cancel()));
    await evaluation.refresh();
    assert.deepEqual([evaluation.state.outcome, evaluation.state.progress], [{ kind: "cancelled" }, undefined]);
    canceller.dispose();
    await evaluation.refresh();
    assertRmse(evaluation, 1);
    hold.dispose();
  },

  async "a remembered column gives way to a guess while the file lacks it"() {
    const write = (name: string) => writeFile("remembered.csv", tableWithSecondColumn(name));
    await evaluating(write("second"), (evaluation) => evaluation.choose({ predicted: ["second"], predictors: 1 }));
    await evaluating(write("renamed"), (evaluation) => {
      assertRmse(evaluation, 1.5);
      assert.deepEqual(evaluation.state.choices, { predictors: 1 });
      assert.match(reportOf(evaluation).notes[0], /chosen earlier \(second\)/);
    });
    await evaluating(write("second"), (evaluation) => assertRmse(evaluation, 2.5));
  },

  async "the columnNames setting names the columns"() {
    const columnNames = { actual: ["ZORB_*"], predicted: ["*_quux"] };
    const settings = vscode.workspace.getConfiguration("residualLens");
    await settings.update("columnNames", columnNames);
    await evaluating(writeFile("named.csv", tableWithError(1, "a_quux,zorb_b")), (evaluation) => {
      const { actual, predicted } = reportOf(evaluation).models[0];
      assert.deepEqual({ actual, predicted }, { actual: "zorb_b", predicted: "a_quux" });
    });
    await settings.update("columnNames", undefined);
  },
};
