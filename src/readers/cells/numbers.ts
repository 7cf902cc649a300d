import type { DecimalMark } from "../../core/choices/choices";
import { readDecimals } from "./decimals";
import type { NumberFormat } from "../table";

// A cell with no usable number becomes one of these, so that the cause needs no storage of its own.
export const MISSING = NaN;
export const INFINITE = Infinity;
export const UNREADABLE = -Infinity;

const MISSING_SPELLING =
  /^(|[-–—.?*_]+|[-+]?nan(\(ind\))?|n\.?\/?[ad]\.?|<na>|nat|none|null|nil|missing|undefined|\\n|\[\]|#[a-z/0-9]+[!?]?)$/i;
const INFINITE_SPELLING = /^[-+]?(inf(inity)?|∞)$/i;
const PLAIN = /^[-+]?(\d+\.?\d*|\.\d+)(e[-+]?\d+)?$/i;
// The commonest cells, which need none of the work below.
const READS_TWO_WAYS = /^-?[1-9]\d{0,2}\.\d{3}$/;
const READS_ONE_WAY = /^-?\d{1,30}(\.(\d\d?|\d{4,}))?$|^-?(0|\d{4,30})\.\d{3}$/;
/** `[1.2]`, `tensor([1.2], device='cuda:0')`, `np.float32(1.2)`, `Decimal('1.2')`. */
const WRAPPED = /^(?:\[+\s*([^\s,[\]]+)\s*\]+|[a-z][\w.]*\([['\s]*([^\s,[\]'()]+)[\]'\s]*(?:,\s*\w+=.*)?\))$/i;
const SYMBOL =
  /%|(?:[A-Z]{1,2})?\p{Sc}|(?<![a-z])(?:USD|EUR|GBP|CHF|JPY|CNY|INR|CAD|AUD|[SND][EOK]K|kr\.?|zł|Kč|Rs\.?)(?![a-z])/gu;
/** Digits in groups of three, or of two as in India. */
const GROUPED = /^[1-9]\d{0,2}(\D)\d{3}(\1\d{3})*$|^[1-9]\d?(,\d{2})+,\d{3}$/;

const CELLS_OF_SPELLING = 8;
const NO_MARK = -1;

export interface Reading {
  /** The value if the decimal mark is a point, and if it is a comma. They differ only for a cell such as `1,234`. */
  ".": number;
  ",": number;
  /** The decimal mark that the cell itself gives away, or all but does. */
  mark?: DecimalMark;
}

const always = (value: number, mark?: DecimalMark): Reading => ({ ".": value, ",": value, mark });
const finiteOr = (value: number) => (Number.isFinite(value) ? value : INFINITE);

/** Reads a cell, however people, spreadsheets and Python write a number. */
export function readNumber(cell: string): Reading {
  if (READS_ONE_WAY.test(cell)) return always(Number(cell), cell.includes(".") ? "." : undefined);
  if (READS_TWO_WAYS.test(cell)) return { ".": Number(cell), ",": Math.round(1000 * Number(cell)) };
  // Full-width forms only: a general normalization would turn 10² into 102.
  let text = cell.replace(/[！-～]/g, (character) => character.normalize("NFKC")).trim();
  const wrapped = text.length <= 200 && WRAPPED.exec(text);
  if (wrapped) text = wrapped[1] ?? wrapped[2];
  if (MISSING_SPELLING.test(text)) return always(MISSING);
  if (INFINITE_SPELLING.test(text)) return always(INFINITE);
  if (wrapped) return always(PLAIN.test(text) ? finiteOr(Number(text)) : UNREADABLE);
  if (text.length > 400 || !/\d/.test(text)) return always(UNREADABLE);

  const parts = /^(\(?)([-+]?)\s*([\d.,][\d.,\s'’]*?)(?:[ed]([-+]?\d+))?\s*(-?)(\)?)$/i.exec(
    text
      .replace(/[−–‒]/g, "-")
      .replace(/^='?"|^'|"$/g, "")
      .replace(SYMBOL, "")
      .trim(),
  );
  if (!parts) return always(UNREADABLE);
  const [, open, sign, digits, exponent = "0", trailingMinus, close] = parts;
  const signs = [open, sign, trailingMinus].filter(Boolean);
  if (open.length !== close.length || signs.length > 1) return always(UNREADABLE);

  const valueWith = (mark: DecimalMark) => {
    const [whole, fraction = "", extra] = digits.split(mark);
    const isWhole = /^\d*$/.test(whole) || GROUPED.test(whole);
    if (extra !== undefined || !isWhole || !/^\d*$/.test(fraction) || digits.endsWith(",")) return undefined;
    return finiteOr(
      Number(`${signs.length > 0 && sign !== "+" ? "-" : ""}${whole.replace(/\D/g, "")}.${fraction}e${exponent}`),
    );
  };
  const [point, comma] = [valueWith("."), valueWith(",")];
  if (point === undefined) return comma === undefined ? always(UNREADABLE) : always(comma, ",");
  if (comma === undefined) return always(point, ".");
  // Nobody groups digits before an exponent, or counts dollars and pounds in thousandths after a comma.
  if (parts[4] && comma !== point) return digits.includes(",") ? always(comma, ",") : always(point, ".");
  return { ".": point, ",": comma, mark: digits.includes(",") && /^-?[$£]/.test(text) ? "." : undefined };
}

export const isPercent = (cell: string) => cell.includes("%") || cell.includes("％");

export function isTwoWays(reading: Reading): boolean {
  return !Object.is(reading["."], reading[","]);
}

/** Keeps the first few cells of each way of writing a number, for what they say of the whole column. */
export function unusualCells() {
  const cells: string[] = [];
  const counts = new Uint32Array(32);
  const note = (cell: string, reading = readNumber(cell)) => {
    if (!Number.isFinite(reading["."])) return;
    const written = +cell.includes(".") + 2 * +cell.includes(",");
    const spelling = written + 4 * +isTwoWays(reading) + 8 * +(reading.mark === ",") + 16 * +isPercent(cell);
    if (counts[spelling]++ < CELLS_OF_SPELLING) cells.push(cell.trim());
  };
  return { cells, note };
}

/** The reader for a column's cells. A plain number skips all of the above. */
export function numberReader({ decimal, isKey, inspectsDecimals }: Omit<NumberFormat, "kind">) {
  const unusual = unusualCells();
  const inspect = (cell: string) => {
    const reading = readNumber(cell);
    unusual.note(cell, reading);
    return reading[decimal];
  };
  const readOther = (cell: string) => {
    if (isKey) return UNREADABLE;
    return cell === "" ? MISSING : inspectsDecimals ? inspect(cell) : (plainNumber(cell, decimal) ?? inspect(cell));
  };
  const markCode = inspectsDecimals ? NO_MARK : decimal.charCodeAt(0);
  const readRows = (rows: string[][], index: number, into: Float64Array, offset: number) =>
    readDecimals(rows, index, markCode, readOther, into, offset);
  const one = new Float64Array(1);
  return { readRows, read: (cell: string) => (readRows([[cell]], 0, one, 0), one[0]), levels: unusual.cells };
}

/** A number with padding or an exponent. */
function plainNumber(cell: string, mark: DecimalMark): number | undefined {
  const text = mark === "." ? cell : cell.includes(".") ? "" : cell.replace(",", ".");
  const value = Number(text);
  // `Number` also reads a blank as 0, and 0x1F as 31.
  const isPlain = value !== 0 && Number.isFinite(value) && !(text.charCodeAt(0) === 48 && text.charCodeAt(1) > 57);
  return isPlain ? value : undefined;
}
