/** A float of fewer than 64 bits: how a number is rounded to one, and how many digits may be needed to tell it. */
export interface NarrowFloat {
  round: (value: number) => number;
  digits: number[];
}

export const FLOAT32: NarrowFloat = { round: Math.fround, digits: [6, 7, 8, 9] };

/** It has ten bits after its first, and no exponent below −14. */
export const FLOAT16: NarrowFloat = {
  round(value) {
    const step = 2 ** (Math.max(-14, Math.floor(Math.log2(Math.abs(value)))) - 10);
    return Math.round(value / step) * step;
  },
  digits: [1, 2, 3, 4, 5],
};

/** Without the digits that widening to a double adds: 0.1, not 0.10000000149. A whole number may be a year or a code. */
export function asWritten(value: number, { round, digits }: NarrowFloat): number {
  if (Number.isInteger(value) && Math.abs(value) < 1e7) return value;
  return digits.map((count) => Number(value.toPrecision(count))).find((short) => round(short) === value) ?? value;
}
