import { mkdtempSync, rmSync, truncateSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { expect, onTestFinished, test } from "vitest";
import { openTable } from "../../src/readers/open";
import { evaluate } from "../support/evaluate";
import { times } from "../support/random";

const tableOf = (labels) => `city|actual|predicted\r\n${labels.map((label, at) => `${label}|${at}|1\r\n`).join("")}`;

async function labelsIn(source) {
  const table = await openTable(source);
  const { columns, rows } = await table.read([{ index: 0, format: { kind: "label" } }], () => {});
  return { levels: columns[0].levels, last: table.locate(rows - 1).line, cells: (await table.cells([rows - 1]))[0] };
}

function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), "encoding-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  return folder;
}

/** Finds each character's bytes by trying them all on the decoder. */
function encode(text, encoding) {
  if (encoding === "utf-8") return Buffer.from(text);
  if (encoding.startsWith("utf-16")) {
    const bytes = Buffer.from(`\ufeff${text}`, "utf16le");
    return encoding.endsWith("be") ? bytes.swap16() : bytes;
  }
  const sequences = [...times(256, (byte) => [byte]), ...times(0x7f00, (at) => [0x81 + (at >> 8), at & 255])];
  const decoder = new TextDecoder(encoding);
  const bytesOf = new Map(sequences.map((bytes) => [decoder.decode(Uint8Array.from(bytes)), bytes]));
  return Buffer.from(
    [...text].flatMap((character) => (character < "\x80" ? character.charCodeAt(0) : bytesOf.get(character))),
  );
}

test.each([
  ["utf-8", ["é", "a"]],
  ["windows-1252", ["Orléans", "Paris"]],
  ["windows-1252", ["München", "Köln", "Düsseldorf"]],
  ["windows-1251", ["Мурманск", "Оренбург", "Смоленск"]],
  ["windows-1251", ["Москва", "Казань", "Самара"]],
  // The second bytes of ソ and ポ are a backslash and this table's delimiter.
  ["shift_jis", ["東京", "ソウル", "サッポロ"]],
  ["gbk", ["北京", "上海", "广州"]],
  ["euc-kr", ["서울", "부산", "대구"]],
  ["utf-16le", ["東京", "Köln", "😀"]],
  ["utf-16be", ["Paris", "Lyon"]],
])("%s gives %j, plain or gzipped", async (encoding, labels) => {
  const plain = encode(tableOf(labels), encoding);
  for (const bytes of [plain, gzipSync(plain)])
    expect(await labelsIn({ kind: "bytes", bytes })).toMatchObject({ levels: labels, last: labels.length + 1 });
});

test.each([
  ["no-break spaces", "1\xa0200,5;1\xa0202,5\n900,5;902,5"],
  ["euros", "1\xa0200,5\xa0\x80;1\xa0202,5\xa0\x80\n900,5 \x80;902,5 \x80"],
  ["a currency's code", "1\xa0200,5\xa0EUR;1\xa0202,5\xa0EUR\n900,5\xa0EUR;902,5\xa0EUR"],
  ["pounds", "\xa31200.5;\xa31202.5\n\xa3900.5;\xa3902.5"],
  ["Swiss apostrophes", "1\x92200.5;1\x92202.5\n900.5;902.5"],
])("numbers with %s are read from Windows-1252", async (_, rows) => {
  const { models } = await evaluate(Buffer.from(`actual;predicted\n${rows}\n`, "latin1"));
  expect([models[0].rows, models[0].metrics.mae.value]).toEqual([2, 2]);
});

test("words that only come between the preview's stretches are read, in a file and in a folder's parts", async () => {
  const cities = ["Москва", "Казань", "Самара"];
  const labels = times(100_000, (at) => cities[at - 92_000] ?? "other");
  const folder = scratchFolder();
  writeFileSync(join(folder, "part-0.csv"), tableOf(cities));
  writeFileSync(join(folder, "part-1.csv"), encode(tableOf(labels), "windows-1251"));
  const rest = { last: 100_001, cells: ["other", "99999", "1\r"] };
  const file = await labelsIn({ kind: "file", path: join(folder, "part-1.csv") });
  expect(file).toEqual({ levels: ["other", ...cities], ...rest });
  expect(await labelsIn({ kind: "file", path: folder })).toEqual({ levels: [...cities, "other"], ...rest });
});

test.each([
  ["windows-1250", ["Łódź", "Łodź", "Lódź"]],
  ["windows-1254", ["Muğla", "Muşla", "Muıla"]],
  ["windows-1256", ["دبي", "عدن", "جدة"]],
])("labels stay apart in %s, even if the detector names another encoding", async (encoding, labels) => {
  expect((await labelsIn({ kind: "bytes", bytes: encode(tableOf(labels), encoding) })).levels).toHaveLength(3);
});

test("the limit on other encodings", async () => {
  const path = join(scratchFolder(), "large.csv");
  writeFileSync(path, Buffer.from(`\ufeff${tableOf(["a"])}`, "utf16le"));
  truncateSync(path, (500 << 20) + 2);
  await expect(openTable({ kind: "file", path })).rejects.toThrow(/not UTF-8.*500 MB/);
});
