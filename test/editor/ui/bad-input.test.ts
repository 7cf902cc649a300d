import fs from "node:fs";
import { gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { tableWithError } from "../tables";
import { BOSTON, openEditor } from "./editor";

const MARKUP = "<img src=x onerror=document.body.remove()>";
const MILLION_ROWS = gzipSync("10.5,12.25\n20.5,18.75\n".repeat(500_000));

const editor = await openEditor({
  "empty.csv": "",
  "binary.csv": fs.readFileSync("media/icon.png"),
  "words.csv": "name,colour\napple,red\npear,green\nplum,purple\n",
  "deleted.csv": tableWithError(1.5),
  "markup.csv": BOSTON.replace('"crim"', "<b id=injected>crim</b>").replace(/^"\d+"/gm, MARKUP),
  // Joined gzip streams are one stream: far more rows than can be read before the click, in a small file.
  "huge.csv.gz": Buffer.concat([gzipSync("actual,predicted\n"), ...Array<Buffer>(60).fill(MILLION_ROWS)]),
});
const { panel } = editor;

test.each([
  ["empty.csv", /empty/i],
  ["binary.csv", /binary|not .*text/i],
  ["words.csv", /num/i],
])("%s is refused with its cause", async (name, cause) => {
  await editor.evaluate(name);
  await panel.expectRefusal(cause);
  expect(await (await panel.frame()).innerText("body")).not.toMatch(/NaN|undefined|\.js:\d/);
});

test("a file deleted meanwhile is refused once it is evaluated as it is", async () => {
  await editor.evaluate("deleted.csv");
  await panel.expectMetric("rmse", "1.5");
  fs.rmSync(editor.path("deleted.csv"));
  await panel.click("Evaluate it as it is now");
  await panel.expectRefusal(/deleted\.csv no longer exists/);
  expect(await (await panel.find("[data-metric]")).count()).toBe(0);
});

test("HTML in headers and cells stays text", async () => {
  await editor.evaluate("markup.csv");
  await panel.expectText('tr[data-line="76"]', MARKUP);
  await panel.expectText("table:has(tr[data-line])", "<b id=injected>crim</b>");
  expect(await (await panel.frame()).locator("img, #injected").count()).toBe(0);
});

test("a long evaluation can be cancelled, and tried again", async () => {
  await editor.evaluate("huge.csv.gz");
  await panel.click("Cancel");
  await expect.poll(async () => (await panel.frame()).innerText("body")).toMatch(/cancelled/i);
  fs.writeFileSync(editor.path("huge.csv.gz"), gzipSync(tableWithError(2.5)));
  await panel.click(/again/i);
  await panel.expectMetric("rmse", "2.5");
});
