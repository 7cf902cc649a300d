import { expect, test } from "vitest";
import { tabTitles } from "../../src/extension/views/tab-titles";

test("a tab names only the folders that tell its report from the others", () => {
  const reports = [
    ["/w/run1/out/preds.csv", "run1/out/preds.csv"],
    ["/w/run2/out/preds.csv", "run2/out/preds.csv"],
    ["/w/run2/out/other.csv", "run2/out/other.csv"],
    ["/w/a/model.ipynb", "y_test and y_pred"],
    ["/w/a/second.ipynb", "y_test and y_pred"],
    ["/w/a/model.ipynb", "a/model.ipynb, cell 2"],
  ];
  expect(tabTitles(reports.map(([path, title]) => ({ path, title })))).toEqual([
    "run1/out/preds.csv",
    "run2/out/preds.csv",
    "other.csv",
    "model.ipynb: y_test and y_pred",
    "second.ipynb: y_test and y_pred",
    "model.ipynb, cell 2",
  ]);
});
