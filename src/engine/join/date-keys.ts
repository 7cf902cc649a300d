import { InputError, type KeyQuestion } from "../../core/report/outcome";
import { quoted } from "../../core/report/words";
import { dateReader, dateStyleOf } from "../../readers/cells/dates";
import type { Profile } from "../../readers/cells/profile";
import { codesUsed, numberKeys, type Key } from "./key-codes";
import { readAs, type FileColumn } from "./opened-file";

/** One way to read a column of dates. */
interface Reading {
  pattern: string;
  /** Whole microseconds since 1970, as text and Parquet round a fraction of a millisecond differently. */
  values: Float64Array;
}

const MAX_ZONE_SHIFT = 14 * 3600e6;
const ZONE = /(?::\d\d)+(?:\.\d+)?\s*(?:[ap]\.?m\b\.?)?\s*(.*)$/i;
const UTC = /^(z|utc|gmt)?\s*([-+]0+:?0*)?$/i;

const unread = ({ values }: Reading) => values.reduce((count, value) => count + +Number.isNaN(value), 0);

function patternOf({ kind, cells }: Profile): string | undefined {
  return kind === "text" || /^(19|20)\d{6}$/.test(cells[0]) ? dateStyleOf(cells)?.pattern : undefined;
}

/** Both day first and month first, when the whole column allows both. */
async function readingsOf(column: FileColumn, likeliest: string): Promise<Reading[]> {
  const swapped = likeliest.replace(/^([dM]) ([dM]) /, "$2 $1 ");
  const [read, readSwapped] = [likeliest, swapped].map(dateReader);
  const fits = (cell: string) => Number.isNaN(read(cell)) || !Number.isNaN(readSwapped(cell));
  const readings: Reading[] = [];
  for (const pattern of swapped !== likeliest && column.profile.cells.every(fits)
    ? [likeliest, swapped]
    : [likeliest]) {
    const { values } = await readAs(column, { kind: "date", pattern });
    readings.push({ pattern, values: values.map((time) => Math.round(1000 * time)) });
  }
  const fewest = Math.min(...readings.map(unread));
  const [best, ...others] = readings.filter((reading) => unread(reading) === fewest);
  return [best, ...others.filter(({ values }) => values.some((time, row) => !Object.is(time, best.values[row])))];
}

function coded(readings: Reading[]): Key[] {
  const textOf = (time: number) =>
    Number.isFinite(time) ? new Date(time / 1000).toISOString().replace(/(T00:00:00)?\.000Z$/, "") : "";
  return numberKeys(readings.map(({ values }) => ({ values, textAt: (row) => textOf(values[row]) })));
}

/** The readings under which the files have most moments in common. Of equals, those that read both files alike. */
function bestReadings(columns: FileColumn[], [mine, theirs]: Reading[][], question?: KeyQuestion): Reading[] {
  const pairs = mine.flatMap((own) => theirs.map((other) => [own, other]));
  if (pairs.length === 1) return pairs[0];
  const shared = pairs.map((pair) => {
    const [a, b] = coded(pair).map(codesUsed);
    return a.reduce((count, isUsed, code) => count + (isUsed & b[code]), 0);
  });
  const most = Math.max(...shared);
  const best = pairs.filter((_, at) => shared[at] === most);
  const alike = best.find(([own, other]) => own.pattern === other.pattern);
  if (alike || best.length === 1 || most === 0) return alike ?? best[0];
  const { file, profile } = columns[mine.length > 1 ? 0 : 1];
  throw new InputError(
    `The dates in ${quoted(profile.name)} of ${file.name} could be day first or month first, and match other rows each way. Save them as YYYY-MM-DD.`,
    question,
  );
}

/** A time with no zone is taken as UTC. Refuses that where it is likelier the other file's local time. */
function checkZones(columns: FileColumn[], readings: Reading[], question?: KeyQuestion): void {
  const zones = columns.map(({ profile }) => profile.cells.map((cell) => ZONE.exec(cell)?.[1] ?? "").filter(Boolean));
  if (zones.filter(({ length }) => length > 0).length !== 1) return;
  const [mine, theirs] = readings.map(({ values }) => values.filter(Number.isFinite));
  const [startShift, endShift] = [Math.min, Math.max].map(
    (extreme) => mine.reduce((a, b) => extreme(a, b), mine[0]) - theirs.reduce((a, b) => extreme(a, b), theirs[0]),
  );
  if (startShift === 0 || endShift === 0) return;
  const isShifted = Math.max(Math.abs(startShift), Math.abs(endShift)) <= MAX_ZONE_SHIFT && startShift * endShift > 0;
  if (!isShifted && zones.flat().every((zone) => UTC.test(zone))) return;
  const [zoned, bare] = zones[0].length > 0 ? columns : columns.toReversed();
  throw new InputError(
    `The times in ${quoted(zoned.profile.name)} have a zone in ${zoned.file.name} and none in ${bare.file.name}, where they may be local time or UTC. Save both with a zone, or both without.`,
    question,
  );
}

/** Two files' keys by the moment, if both columns hold dates. A cell that is no date is matched by `asText`. */
export async function dateKeys(
  columns: FileColumn[],
  asText: () => Promise<Key[]>,
  question?: KeyQuestion,
): Promise<Key[] | undefined> {
  if (columns.every(({ profile }) => profile.kind === "number")) return undefined;
  const patterns = columns.flatMap(({ profile }) => patternOf(profile) ?? []);
  if (patterns.length < columns.length) return undefined;
  const possible = [];
  for (const [at, column] of columns.entries()) possible.push(await readingsOf(column, patterns[at]));
  const readings = bestReadings(columns, possible, question);
  checkZones(columns, readings, question);
  const keys = coded(readings);
  if (readings.every((reading) => unread(reading) === 0)) return keys;
  const texts = await asText();
  return keys.map(({ codes, codeCount }, at) => ({
    codes: codes.map((code, row) => (Number.isNaN(code) ? codeCount + texts[at].codes[row] : code)),
    codeCount: codeCount + texts[at].codeCount,
    textAt: texts[at].textAt,
  }));
}
