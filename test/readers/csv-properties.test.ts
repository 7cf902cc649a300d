import fc from "fast-check";
import { expect, test } from "vitest";
import { InputError } from "../../src/core/report/outcome";
import { asNumbers } from "../../src/engine/columns/wanted";
import { inMemory } from "../../src/readers/bytes/bytes";
import { profileColumns } from "../../src/readers/cells/profile";
import { CsvTable } from "../../src/readers/csv/csv-table";
import { evaluate, referenceText } from "../support/evaluate";

const number = fc.integer({ min: -9_999_999, max: 9_999_999 }).map((cents) => cents / 100);
const note = fc
  .array(fc.constantFrom("a", "é", "漢", "😀", " ", ",", ";", "\t", "|", '"', "\n", "\r\n", "7"), { maxLength: 12 })
  .map((parts) => `n${parts.join("")}`);
const row = fc.record({
  note,
  actual: number,
  predicted: number,
  blankLines: fc.constantFrom(0, 0, 0, 1, 2),
  end: fc.nat(2),
});
const dialect = fc.record({
  delimiter: fc.constantFrom(",", ";", "\t", "|", " ", "   ", ", "),
  decimal: fc.constantFrom(".", ","),
  lineEnds: fc.constantFrom(["\n"], ["\r\n"], ["\r"], ["\r\r\n"], ["\n", "\r\n"]),
  quotesAll: fc.boolean(),
  opening: fc.constantFrom([], ["# written by a script"], ["Quarterly results", ""]),
  mark: fc.constantFrom("", "\ufeff"),
  endsLine: fc.boolean(),
  order: fc.shuffledSubarray(["note", "actual", "predicted"], { minLength: 3 }),
});

/** The file, and the line on which the editor shows each row. */
function write(rows, { delimiter, decimal, lineEnds, quotesAll, opening, mark, endsLine, order }) {
  const cell = (value) => {
    const text = typeof value === "number" ? String(value).replace(".", decimal) : value;
    return quotesAll || /["\n]/.test(text) || text.includes(delimiter[0]) || /\s/.test(text)
      ? `"${text.replaceAll('"', '""')}"`
      : text;
  };
  let text = mark + [...opening, order.map(cell).join(delimiter)].join(lineEnds[0]);
  const lines = rows.map((values) => {
    text += lineEnds[values.end % lineEnds.length].repeat(1 + values.blankLines);
    const line = text.split(/\r\n|\r|\n/).length;
    text += order.map((name) => cell(values[name])).join(delimiter);
    return line;
  });
  return { text: text + (endsLine ? lineEnds[0] : ""), lines };
}

test("any table, in any dialect and any size of piece, reads back with its numbers and lines", async () => {
  const rowLists = fc.array(row, { minLength: 3, maxLength: 150, size: "max" });
  const property = fc.asyncProperty(
    rowLists,
    dialect,
    fc.integer({ min: 1, max: 3000 }),
    async (rows, style, pieceBytes) => {
      const { text, lines } = write(rows, style);
      const table = new CsvTable(inMemory(Buffer.from(text)), { pieceBytes });
      expect(table.names).toEqual(style.order);
      const profiles = profileColumns(table);
      const requests = ["actual", "predicted"].map((name) => {
        const index = style.order.indexOf(name);
        return { index, format: asNumbers(profiles[index]).format };
      });
      const { columns } = await table.read(requests, () => {});
      expect([...columns[0].values]).toEqual(rows.map(({ actual }) => actual));
      expect([...columns[1].values]).toEqual(rows.map(({ predicted }) => predicted));
      expect(rows.map((_, at) => table.locate(at).line)).toEqual(lines);
      const [last] = await table.cells([rows.length - 1]);
      expect(Number(last[requests[0].index].replace(",", "."))).toBe(rows.at(-1).actual);
    },
  );
  await fc.assert(property, { seed: 3, numRuns: 400 });
});

test("random bytes and damaged tables give a report or a clean refusal", async () => {
  const sample = Buffer.from(referenceText("forecast-panel.csv").slice(0, 1500));
  const damaged = fc
    .array(fc.tuple(fc.nat(sample.length - 1), fc.constantFrom(...Buffer.from('\0\n\r",;# -e9\xff', "latin1"))), {
      maxLength: 40,
    })
    .map((edits) => edits.reduce((bytes, [at, byte]) => bytes.with(at, byte), Uint8Array.from(sample)));
  const pieces = fc.constantFrom(
    "actual",
    "predicted",
    ",",
    ",",
    ";",
    "\n",
    "\n",
    "\r",
    '"',
    " ",
    "1",
    "2.5",
    "-",
    "#",
    "sep=",
    "Total",
    "1e308",
    "\x1f\x8b",
  );
  const tableLike = fc
    .array(pieces, { maxLength: 60, size: "max" })
    .map((parts) => Buffer.from(parts.join(""), "latin1"));
  const property = fc.asyncProperty(fc.oneof(fc.uint8Array({ maxLength: 300 }), damaged, tableLike), async (bytes) => {
    const outcome = await evaluate(bytes).catch((error) => error);
    if (outcome instanceof Error) expect(outcome).toBeInstanceOf(InputError);
    else expect(outcome.rows.used).toBeGreaterThan(0);
  });
  await fc.assert(property, { seed: 4, numRuns: 900 });
});
