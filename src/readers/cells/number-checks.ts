import { InputError } from "../../core/report/outcome";
import { median } from "../../core/statistics/quantiles";
import { quoted } from "../../core/report/words";
import { decideMark, markEvidence, type MarkDecision } from "./decimal-marks";
import { isPercent, readNumber } from "./numbers";
import type { Profile } from "./profile";

// A misread mark or a dropped percent sign makes a number wrong by 1,000 or by 100 times, so these refuse or ask.

/** A percentage is 100 times its fraction. From this ratio on, two sizes are taken to be in those two units. */
const UNIT_RATIO = 10;

function checkMark(name: string, { ambiguous, clash }: Pick<MarkDecision, "ambiguous" | "clash">): void {
  if (clash) {
    throw new InputError(
      `${quoted(name)} has both ${clash.join(" and ")}, so it seems to change its decimal mark. Save it with one mark throughout.`,
    );
  }
  if (ambiguous === undefined) return;
  const reading = readNumber(ambiguous);
  throw new InputError(
    `In ${quoted(name)}, ${ambiguous} could be ${reading["."]} or ${reading[","]}, and nothing in the file settles which.`,
    { kind: "decimal", example: ambiguous, readings: { ".": reading["."], ",": reading[","] } },
  );
}

/** The median size of the numbers other than 0, with a cell of about that size. */
function typical(cells: string[], { decimal }: Profile): { size: number; cell: string } | undefined {
  const sizes = Float64Array.from(cells, (cell) => Math.abs(readNumber(cell)[decimal]));
  const usable = sizes.filter((size) => size > 0 && size < Infinity);
  if (usable.length === 0) return undefined;
  const size = median(usable);
  return { size, cell: cells[sizes.findIndex((other) => other > 0 && other <= size)] };
}

function checkOneUnit(profile: Profile, cells: string[]): void {
  if (!cells.some(isPercent)) return;
  const [percent, plain] = [true, false].map((sign) =>
    typical(
      cells.filter((cell) => isPercent(cell) === sign),
      profile,
    ),
  );
  if (!percent || !plain || percent.size < UNIT_RATIO * plain.size) return;
  throw new InputError(
    `${quoted(profile.name)} mixes percentages such as ${percent.cell} with what look like fractions, such as ${plain.cell}. Save it all one way.`,
  );
}

/** Throws unless a column's preview can be read in one way only. */
export function checkPreviewedNumbers(profile: Profile): void {
  checkMark(profile.name, profile);
  checkOneUnit(profile, profile.cells);
}

/** The same once the whole column is read, and has shown these `unusual` cells too. */
export function checkAllNumbers(profile: Profile, unusual: string[]): void {
  if (unusual.length === 0) return;
  const cells = [...profile.cells, ...unusual];
  const evidence = markEvidence(cells);
  const decision = decideMark(evidence, profile.markContext);
  const isOverturned = decision.decimal !== profile.decimal;
  checkMark(profile.name, isOverturned ? { ...decision, ambiguous: evidence.twoWays.at(0) } : decision);
  checkOneUnit(profile, cells);
}

/** A percent sign is dropped, so a column of 12% must not be compared with one of 0.12. */
export function checkSameUnit(...pair: [Profile, Profile]): void {
  const [percent, plain] = [true, false].map((sign) => pair.find(({ cells }) => cells.some(isPercent) === sign));
  if (!percent || !plain) return;
  const [large, small] = [percent, plain].map((column) => typical(column.cells, column));
  if (!large || !small || large.size < 2 * UNIT_RATIO * small.size) return;
  throw new InputError(
    `${quoted(percent.name)} is in percent, and ${quoted(plain.name)} looks like fractions. Save both the same way.`,
  );
}
