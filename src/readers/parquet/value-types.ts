import { isUtf8 } from "node:buffer";
import type { SchemaElement } from "hyparquet";
import { DEFAULT_PARSERS, parseFloat16 } from "hyparquet/src/convert.js";
import { asWritten, FLOAT16, FLOAT32, type NarrowFloat } from "../cells/narrow-floats";
import { numberText } from "../cells/typed-cells";
import type { Field } from "./footer";

/** A value as the file holds it. */
export type Stored = number | bigint | boolean | Uint8Array;

/** What a column's stored values mean. */
export interface ValueType {
  text: (value: Stored) => string;
  /** For a column in use: as `text`, but throws on a value that the type cannot have. */
  checkedText?: (value: Stored) => string;
  /** The cell format that can be read without going through text. */
  direct?: { kind: "number" | "date"; read: (value: Stored) => number };
}

const DAY = 86_400_000;
const JULIAN_DAY_OF_1970 = 2_440_588;
const MILLISECONDS = {
  MILLIS: (value: Stored) => Number(value),
  MICROS: (value: Stored) => Number(value) / 1000,
  // Nanoseconds since 1970 have more digits than a double.
  NANOS: (value: Stored) => Number((value as bigint) / 1000n) / 1000,
};
const UTF8 = new TextDecoder();
const STRICT_UTF8 = new TextDecoder("utf-8", { fatal: true });

/** Older writers give only the converted type, and some newer types have only the logical one. */
export function valueTypeOf(field: Field): ValueType {
  const { element } = field[field.length - 1];
  const { type, logical_type: logical, converted_type: converted } = element;
  if (logical?.type === "DECIMAL") return decimal(logical.scale);
  if (converted === "DECIMAL") return decimal(element.scale ?? 0);
  if (logical?.type === "DATE" || converted === "DATE") return dates((days) => Number(days) * DAY);
  if (logical?.type === "TIMESTAMP") return dates(MILLISECONDS[logical.unit], logical.isAdjustedToUTC);
  if (converted === "TIMESTAMP_MILLIS") return dates(MILLISECONDS.MILLIS, true);
  if (converted === "TIMESTAMP_MICROS") return dates(MILLISECONDS.MICROS, true);
  if (type === "INT96") return dates(sparkTime);
  if (logical?.type === "TIME") return { text: (value) => isoText(MILLISECONDS[logical.unit](value)).slice(11) };
  if (logical?.type === "FLOAT16") return narrowFloats((value) => parseFloat16(value as Uint8Array) ?? NaN, FLOAT16);
  if (logical?.type === "UUID")
    return { text: (value) => DEFAULT_PARSERS.uuidFromBytes(value as Uint8Array) as string };
  if (type === "DOUBLE") return numbers(Number);
  if (type === "FLOAT") return narrowFloats(Number, FLOAT32);
  if (type === "INT32" || type === "INT64") return integers(element);
  if (type === "BOOLEAN") return { text: String };
  const isString = logical?.type === "STRING" || converted === "UTF8";
  return { text: bytesText, checkedText: isString ? (value) => STRICT_UTF8.decode(value as Uint8Array) : undefined };
}

/** Bytes that are not UTF-8, such as a hash, are shown in hexadecimal. Decoded, different ones would look the same. */
function bytesText(value: Stored): string {
  const bytes = value as Uint8Array;
  const text = UTF8.decode(bytes);
  return text.includes("\ufffd") && !isUtf8(bytes) ? `0x${Buffer.from(bytes).toString("hex")}` : text;
}

function numbers(read: (value: Stored) => number): ValueType {
  return { text: (value) => numberText(read(value)), direct: { kind: "number", read } };
}

function decimal(scale: number): ValueType {
  const divisor = Number(`1e${scale}`);
  const text = (value: Stored) => {
    const whole = unscaled(value);
    const digits = String(whole < 0 ? -whole : whole).padStart(scale + 1, "0");
    const point = digits.length - scale;
    return `${whole < 0 ? "-" : ""}${digits.slice(0, point)}.${digits.slice(point)}`.replace(/\.?0*$/, "");
  };
  return { ...numbers((value) => Number(value instanceof Uint8Array ? unscaled(value) : value) / divisor), text };
}

function unscaled(value: Stored): bigint {
  if (!(value instanceof Uint8Array)) return BigInt(value);
  let whole = 0n;
  for (const byte of value) whole = (whole << 8n) | BigInt(byte);
  return BigInt.asIntN(value.length * 8, whole);
}

/** The text keeps every digit, as a long id has more than a double does. */
function integers({ logical_type: logical, converted_type: converted }: SchemaElement): ValueType {
  const isUnsigned = logical?.type === "INTEGER" ? !logical.isSigned : converted?.startsWith("UINT");
  if (!isUnsigned) return { ...numbers(Number), text: String };
  const unsigned = (value: Stored) => (typeof value === "bigint" ? BigInt.asUintN(64, value) : Number(value) >>> 0);
  return { ...numbers((value) => Number(unsigned(value))), text: (value) => String(unsigned(value)) };
}

function narrowFloats(read: (value: Stored) => number, float: NarrowFloat): ValueType {
  return { ...numbers(read), text: (value) => numberText(asWritten(read(value), float)) };
}

function dates(read: (value: Stored) => number, isUtc = false): ValueType {
  const text = (value: Stored) => {
    const iso = isoText(read(value));
    return isUtc && iso ? `${iso}Z` : iso.replace("T00:00:00", (midnight) => (iso.endsWith(midnight) ? "" : midnight));
  };
  return { text, direct: { kind: "date", read } };
}

function isoText(milliseconds: number): string {
  const date = new Date(Math.floor(milliseconds));
  return Number.isNaN(date.getTime()) ? "" : date.toISOString().replace(/(\.000)?Z$/, "");
}

/** A Julian day, above 64 bits of nanoseconds. */
function sparkTime(value: Stored): number {
  const day = Number((value as bigint) >> 64n) - JULIAN_DAY_OF_1970;
  return day * DAY + MILLISECONDS.NANOS(BigInt.asUintN(64, value as bigint));
}
