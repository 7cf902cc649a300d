import fs from "node:fs";
import { expect, test } from "vitest";
import { openEditor } from "./editor";

const CASES = Array.from({ length: 16 }, (_, at) => ({ id: `c${at}`, actual: 10 * at + 10, sign: at % 2 ? 1 : -1 }));
const table = (header: string, rows: unknown[][]) => [header, ...rows, ""].join("\n");
/** Fifteen errors of ±`size` and one of seven times that, on line 17, make an RMSE of twice `size`. */
const predictions = (size: number) =>
  CASES.map(({ id, actual, sign }, at) => [id, actual, actual + size * (at === 15 ? 7 : sign)]);

const editor = await openEditor({
  "a.csv": table("id,actual,predicted", predictions(1)),
  "b.csv": table("id,actual,predicted", predictions(2).toReversed()),
  "submission.csv": table(
    "id,price",
    predictions(1).map(([id, , predicted]) => [id, predicted]),
  ),
  "truth.csv": table("id,price", CASES.map(({ id, actual }) => [id, actual]).toReversed()),
  "numbered.csv": table(
    "id,prediction",
    predictions(1).map(([, , predicted], at) => [at + 1, predicted]),
  ),
  "answers.csv": table("id,price", CASES.map(({ actual }, at) => [at + 1, actual]).toReversed()),
  "repeats.csv": table(
    "id,code,price",
    predictions(1).map(([id, , predicted]) => ["c1", `${id}x`, predicted]),
  ),
  "coded.csv": table(
    "id,code,price",
    CASES.map(({ id, actual }) => [id, `${id}x`, actual]),
  ),
  "sales.csv": table("a,b,price", CASES.map(({ actual }, at) => [`p${at % 4}`, `q${at >> 2}`, actual]).toReversed()),
  "guesses.csv": table(
    "a,b,price",
    predictions(1).map(([, , predicted], at) => [`p${at % 4}`, `q${at >> 2}`, predicted]),
  ),
});
const { panel } = editor;
const pick = (name: string) => editor.quickPickItems.filter({ hasText: name }).click();

test("files selected in the Explorer are compared, follow either file, and come back after a reload", async () => {
  await (await editor.explorerItem("a.csv")).click();
  // Once a file has opened, the Explorer selects it alone.
  await editor.page.locator(".editor-instance .view-line").first().waitFor();
  await (await editor.explorerItem("b.csv")).click({ modifiers: ["ControlOrMeta"] });
  await editor.contextMenu(await editor.explorerItem("b.csv"), "Compare Predictions");
  await panel.expectSelected("Key", "id");
  await panel.openTab("Metrics");
  await panel.expectText('tr[data-metric="rmse"]', /2\.000[^]*4\.000/);

  fs.writeFileSync(editor.path("b.csv"), table("id,actual,predicted", predictions(3)));
  await panel.expectText('tr[data-metric="rmse"]', /6\.000\s+\+2\.00 worse/);
  await editor.reload();
  await panel.expectText('tr[data-metric="rmse"]', /2\.000[^]*6\.000/);
});

test("predictions alone are refused with a way to the truth, and an outlier opens in their own file", async () => {
  await editor.evaluate("submission.csv");
  await panel.click("Evaluate Against Truth File…");
  await pick("truth.csv");
  await editor.tab("Report: submission.csv against truth.csv").waitFor();
  await panel.expectMetric("rmse", "2.000");
  await (await panel.find('tr[data-line="17"]')).click();
  await editor.tab("submission.csv").waitFor();
  await panel.expectLineOpened(17);
});

test("a submission's numeric id is not offered as the values to score", async () => {
  await editor.evaluate("numbered.csv");
  await panel.expectRefusal(/"prediction"/);
  expect(await (await panel.find("input:checked")).count()).toBe(0);
  await panel.click("Evaluate Against Truth File…");
  await pick("answers.csv");
  await panel.expectMetric("rmse", "2.000");
});

test("a key that repeats is refused by name, and another can be chosen", async () => {
  await editor.contextMenu(await editor.explorerItem("repeats.csv"), "Evaluate Against Truth File…");
  await pick("coded.csv");
  await panel.expectSelected("Key", "(id|code)");
  await panel.select("Key", "id");
  await panel.expectRefusal(/"c1" repeats in repeats\.csv/);
  await panel.select("Key", "code");
  await panel.click("Evaluate");
  await panel.expectMetric("rmse", "2.000");
  await panel.expectSelected("Key", "code");
});

test("a key of two columns can be chosen in the question, and under Key", async () => {
  const matchOn = async (...toggled: string[]) => {
    await panel.click("Match on several columns");
    for (const name of toggled) await (await panel.frame()).getByRole("checkbox", { name, exact: true }).click();
    await panel.click("Match on these");
  };
  await editor.contextMenu(await editor.explorerItem("guesses.csv"), "Evaluate Against Truth File…");
  await pick("sales.csv");
  await panel.expectSelected("Key", "a");
  await matchOn("b");
  await panel.expectMetric("rmse", "2.000");
  await panel.expectSelected("Key", "a,b");
  await matchOn("a", "a");
  await panel.expectSelected("Key", "b,a");
  await panel.expectMetric("rmse", "2.000");
});
