import { describe, expect, test } from "vitest";
import { evaluate } from "../support/evaluate";

/** Its errors are 1, 1 and 1. */
const TABLE = "<table><tr><th>actual</th><th>predicted</th><tr><td>1<td>2<tr><td>5<td>4<tr><td>8<td>9</table>";
const PRINTED = "   actual  predicted\n0     1.5        2.5\n1     3.5        4.5\n";
const MANY = 200_000;

const nested = (depth, inside = "", [open, close] = "[]") => open.repeat(depth) + inside + close.repeat(depth);
const cell = (data, source = "df") => ({ source, outputs: [{ output_type: "display_data", data }] });
const html = (text, source?) => cell({ "text/html": text }, source);
const plain = (text) => cell({ "text/plain": text });
/** "DEEP" stands for a value that `JSON.stringify` could not write. */
const notebook = (...cells) => JSON.stringify({ cells }).replace('"DEEP"', nested(MANY));
const maeOf = async (...cells) => (await evaluate(notebook(...cells))).models[0].metrics.mae.value;

describe.each([
  ["deep JSON", cell({ "application/json": "DEEP" }), /JSON is nested more than 100/],
  ["deep printed JSON", plain(`[{"a": ${nested(MANY)}}]`), /JSON is nested more than 100/],
  ["unclosed tags", html("<div>".repeat(MANY) + TABLE), /HTML is nested more than 100/],
  ["one tag too deep", html("<div>".repeat(98) + TABLE), /HTML is nested more than 100/],
  ["unclosed pictures", html("<svg/>".repeat(MANY) + TABLE), /10,000 unclosed/],
  ["deep code", html(TABLE, nested(101, "df", "()")), /code is nested more than 100/],
  ["long code", html(TABLE, "x".repeat(1_000_001)), /1,000,000 characters/],
  ["vast spans", html(`<table><tr><th>a<tr>${"<td colspan=9999 rowspan=9999>1".repeat(9)}`), /Merged or missing/],
  ["short rows", html(`<table><tr>${"<th>a</th>".repeat(9000)}${"<tr><td>1".repeat(9000)}`), /Merged or missing/],
  [
    "records that share no key",
    cell({ "application/json": Array.from({ length: 9000 }, (_, at) => ({ [`k${at}`]: 1 })) }),
    /Merged or missing/,
  ],
  ["a wide print", plain(`  ${"a ".repeat(50_000)}\n0 ${"1 ".repeat(50_000)}`), /50,000 columns/],
])("a cell with %s", (_, bad, limit) => {
  test("is refused when it is chosen, or no other has a table", async () => {
    await expect(evaluate(notebook(bad, html(TABLE)), { cell: 1 })).rejects.toThrow(limit);
    await expect(evaluate(notebook(plain("Done"), bad))).rejects.toThrow(limit);
  });

  test("is named beside another cell's table", async () => {
    const { models, notes } = await evaluate(notebook(html(TABLE), bad));
    expect(models[0].metrics.mae.value).toBe(1);
    expect(notes.join()).toContain("Cell 2 was not read in full");
  });
});

test.each([
  ["HTML at the limit", html("<div>".repeat(97) + TABLE)],
  ["code at the limit", html(TABLE, nested(100, "df", "()"))],
  ["a deep list for code", html(TABLE, "DEEP")],
  ["text beside deep HTML", cell({ "text/html": "<b>".repeat(MANY) + TABLE, "text/plain": PRINTED })],
  ["a deep output beside it", { outputs: [...cell({ "application/json": "DEEP" }).outputs, ...html(TABLE).outputs] }],
  ["an unclosed string", html(TABLE, `x = "${'\\"'.repeat(MANY)}\ndf`)],
  ["a long f-string", html(TABLE, `f"${"{".repeat(MANY)}"`)],
  ["many statements", html(TABLE, `x = y${".a".repeat(20_000)}\n${"display(x)\n".repeat(20_000)}`)],
  ["a long number below it", plain(`${PRINTED}\n${"1".repeat(MANY)}`)],
  ["an endless escape above it", plain(`\x1b${";#".repeat(MANY)}\n\n${PRINTED}`)],
])("a table with %s is read", async (_, input) => {
  expect(await maeOf(input)).toBe(1);
});
