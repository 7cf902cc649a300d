// Decimals to doubles, rounded just as `Number` does, in a third of its time.

/** Each is exact. */
const POWERS_OF_TEN = Float64Array.from({ length: 23 }, (_, exponent) => Number(`1e${exponent}`));
const MAX_TAIL_DIGITS = 7;

/** An enum, because the bundler makes variables of a module's constants, and V8 would load those for each character. */
const enum Code {
  Zero = 48,
  Minus = 45,
}

/** Reads one column of the rows. A cell that is more than digits, a mark and a minus goes to `readOther`. */
export function readDecimals(
  rows: string[][],
  index: number,
  markCode: number,
  readOther: (cell: string) => number,
  into: Float64Array,
  offset: number,
): void {
  // One more digit on a smaller number still makes an exact integer.
  const roomForADigit = 9e14;
  const mark = markCode - Code.Zero;
  for (let row = 0; row < rows.length; row++) {
    const cell = index < rows[row].length ? rows[row][index] : "";
    const { length } = cell;
    // prettier-ignore
    let head = 0, markAt = -1, start = 0, at = 0;
    for (; at < length; at++) {
      const digit = cell.charCodeAt(at) - Code.Zero;
      if (digit >>> 0 < 10 && head < roomForADigit) head = head * 10 + digit;
      else if (digit === mark && markAt < 0) markAt = at;
      else if (digit === Code.Minus - Code.Zero && at === 0) start = 1;
      else break;
    }
    const decimals = markAt < 0 ? 0 : at - markAt - 1;
    let size = NaN;
    if (at - start > +(markAt >= 0) && decimals < POWERS_OF_TEN.length)
      size = at === length ? head / POWERS_OF_TEN[decimals] : withTail(head, markAt < 0 ? -1 : decimals, cell, at);
    into[offset + row] = size >= 0 ? (1 - 2 * start) * size : readOther(cell);
  }
}

/** Goes on from `from`, where more decimals may follow, or the CR of a line's end. `decimals` is −1 before a mark. */
function withTail(head: number, decimals: number, cell: string, from: number): number {
  const end = cell.length - +(cell[cell.length - 1] === "\r");
  const digits = end - from;
  if (digits === 0) return head / POWERS_OF_TEN[Math.max(0, decimals)];
  if (decimals < 0 || digits > MAX_TAIL_DIGITS || decimals + digits >= POWERS_OF_TEN.length) return NaN;
  let tail = 0;
  for (let at = from; at < end; at++) {
    const digit = cell.charCodeAt(at) - Code.Zero;
    if (digit >>> 0 >= 10) return NaN;
    tail = tail * 10 + digit;
  }
  return longQuotient(head, POWERS_OF_TEN[digits], tail, POWERS_OF_TEN[decimals + digits]);
}

/** (head · shift + tail) / divisor, worked in twice the precision. NaN when it is too near a tie to round. */
function longQuotient(head: number, shift: number, tail: number, divisor: number): number {
  const shifted = head * shift;
  const quotient = shifted / divisor;
  const remainder = shifted - quotient * divisor + (productError(head, shift) + tail) - productError(quotient, divisor);
  const correction = remainder / divisor;
  const doubt = quotient * 1e-26;
  const rounded = quotient + (correction - doubt);
  return rounded === quotient + (correction + doubt) ? rounded : NaN;
}

/** What rounding takes from a · b (Dekker). */
function productError(a: number, b: number): number {
  const aHigh = upperHalf(a);
  const bHigh = upperHalf(b);
  return aHigh * bHigh - a * b + aHigh * (b - bHigh) + (a - aHigh) * bHigh + (a - aHigh) * (b - bHigh);
}

function upperHalf(value: number): number {
  const scaled = value * (2 ** 27 + 1);
  return scaled - (scaled - value);
}
