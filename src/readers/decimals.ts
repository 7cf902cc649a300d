// Decimals to doubles, rounded just as `Number` does, in a third of its time.

/** Each is exact. */
const POWERS_OF_TEN = Float64Array.from({ length: 23 }, (_, exponent) => Number(`1e${exponent}`));
/** One more digit on a smaller number still makes an exact integer. */
const ROOM_FOR_A_DIGIT = 9e14;
const [MINUS, CARRIAGE_RETURN] = [45, 13];

/** Reads one column of the rows. A cell that is more than digits, a mark and a minus goes to `readOther`. */
export function readDecimals(
  rows: string[][],
  index: number,
  markCode: number,
  readOther: (cell: string) => number,
  into: Float64Array,
  offset: number,
): void {
  for (let row = 0; row < rows.length; row++) {
    const cell = index < rows[row].length ? rows[row][index] : "";
    // prettier-ignore
    let head = 0, tail = 0, tailDigits = 0, others = 0, markAt = -1, sign = 1, end = cell.length;
    for (let at = 0; at < end; at++) {
      const code = cell.charCodeAt(at);
      if ((code - 48) >>> 0 < 10) {
        if (head < ROOM_FOR_A_DIGIT) head = head * 10 + (code - 48);
        else {
          tail = tail * 10 + (code - 48);
          tailDigits++;
        }
      } else if (code === markCode && markAt < 0) {
        markAt = at;
        others++;
      } else if (code === MINUS && at === 0) {
        sign = -1;
        others++;
      } else if (code === CARRIAGE_RETURN && at === end - 1) end--;
      else end = others = 0;
    }
    const decimals = markAt < 0 ? 0 : end - markAt - 1;
    let size = NaN;
    if (end > others && decimals < POWERS_OF_TEN.length && tailDigits < 8) {
      const divisor = POWERS_OF_TEN[decimals];
      size = tailDigits === 0 ? head / divisor : longQuotient(head, POWERS_OF_TEN[tailDigits], tail, divisor);
    }
    into[offset + row] = size >= 0 ? sign * size : readOther(cell);
  }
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
