import Papa from "papaparse";
import { expect, test } from "vitest";
import { csvLines } from "../../src/format/csv";

const readBack = (cell) => Papa.parse(csvLines([[cell, "end"]]), { delimiter: ",", newline: "\n" }).data[0][0];

test.each(["=1+1", "+A1", "-2+3", "@SUM(A1)", "\t=1", "\r=1", " =1", "＝1", "=1\n2", "-1\n=2", "-"])(
  "%j cannot run as a formula",
  (text) => expect(readBack(text)).toBe(`'${text}`),
);

test.each(["-1.5", "+2", "-1e-7", "-1,5", "-.5", "-12%", "a=b", 'say "hi", twice\nor more'])("%j is kept", (text) =>
  expect(readBack(text)).toBe(text),
);

test("numbers are bare, and what is missing is empty", () => {
  expect(csvLines([[-1.5, -1e-7, NaN, null, undefined], [1]])).toBe("-1.5,-1e-7,,,\n1\n");
});
