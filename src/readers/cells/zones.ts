import { InputError } from "../../core/report/outcome";
import { quoted } from "../../core/report/words";

/** Hours east of UTC, for the names that are in common use for one zone only. */
const HOURS: Record<string, number | undefined> = {
  ...{ Z: 0, UT: 0, UTC: 0, GMT: 0, WET: 0, WEST: 1, BST: 1, CET: 1, CEST: 2, MEZ: 1, MESZ: 2, EET: 2, EEST: 3 },
  ...{ EST: -5, EDT: -4, CDT: -5, MST: -7, MDT: -6, PST: -8, PDT: -7, AKST: -9, AKDT: -8, HST: -10 },
  ...{ ADT: -3, NST: -3.5, NDT: -2.5, IDT: 3, MSK: 3, SAST: 2, HKT: 8, SGT: 8, JST: 9, KST: 9 },
  ...{ AWST: 8, ACST: 9.5, ACDT: 10.5, AEST: 10, AEDT: 11, NZST: 12, NZDT: 13 },
};
/** Names that several zones share, each with the summer time that tells which is meant. */
const SUMMER_TIMES: Record<string, string | undefined> = { CST: "CDT", AST: "ADT", IST: "IDT" };

const OFFSET = /^ ?\(?(?:[A-Z]{3,4} ?)?([-+−])(\d{4}|\d\d?(?::\d\d)?)(?![./:\d])/i;
/** `CEST`, `Europe/Paris` or `Pacific Daylight Time`. */
const NAME = /^\s*[([]?([A-Z][a-z]+\/[\w/+-]+|(?:[A-Z][a-z.]+ )+Time|Z|[A-Z]{2,5}|utc|gmt|[cemp]e?[sd]?t)\b/;
const WEEKDAY = /^(MON|TUE|WED|THU|FRI|SAT|SUN)$/;

/** Minutes east of UTC, or a name that does not tell them. */
export type Zone = number | string;

/** The zone at the start of what follows a time of day. */
export function zoneIn(text: string): Zone | undefined {
  const offset = OFFSET.exec(text);
  if (offset) {
    const [hours, minutes = 0] = offset[2]
      .replace(/^(\d\d)(\d\d)$/, "$1:$2")
      .split(":")
      .map(Number);
    return (offset[1] === "+" ? 1 : -1) * (60 * hours + minutes);
  }
  const name = NAME.exec(text)?.[1];
  if (name === undefined || WEEKDAY.test(name)) return undefined;
  const hours = HOURS[name.toUpperCase()];
  return hours === undefined ? name : 60 * hours;
}

/** What a column's cells settle about a name that does not tell its offset. It is written into a date pattern. */
export interface ZoneReading {
  name: string;
  /** Absent when the column has no other zone, so that any offset gives the right order. */
  minutes?: number;
}

export function zoneReadingOf(zones: Zone[]): ZoneReading | undefined {
  const name = zones.find((zone) => typeof zone === "string");
  if (name === undefined) return undefined;
  const summer = HOURS[SUMMER_TIMES[name.toUpperCase()] ?? ""];
  return summer !== undefined && zones.includes(60 * summer) ? { name, minutes: 60 * (summer - 1) } : { name };
}

/** Throws where a zone could put its row out of order. */
export function minutesEast(zone: Zone, reading?: ZoneReading): number {
  if (zone === reading?.name) return reading.minutes ?? 0;
  if (typeof zone === "number" && (!reading || reading.minutes !== undefined)) return zone;
  throw new InputError(
    `The times are in several zones, and ${quoted(typeof zone === "string" ? zone : (reading?.name ?? ""))} does not tell its offset from UTC. ` +
      "Write them with offsets, such as +02:00, or choose no order column.",
  );
}
