import { ROLES, type Role, type RoleName } from "../../core/choices/roles";
import { InputError } from "../../core/report/outcome";
import { quoted } from "../../core/report/words";
import type { ColumnValues } from "../../core/segments/feature";
import { checkPreviewedNumbers } from "../../readers/cells/number-checks";
import type { Profile } from "../../readers/cells/profile";
import type { CellFormat } from "../../readers/table";
import { describeUnusable, levelsOf } from "../../roles/columns";
import { leadIn } from "../../roles/guess/forecast";
import { ambiguityIn, datesIn } from "../../roles/guess/time";
import { timePartOf } from "../../roles/guess/time-parts";

const MANY_IDS = 1000;

/** A column, and how to read it. */
export interface Wanted {
  profile: Profile;
  format: CellFormat;
  /** Whether a doubt about how its numbers are written is worth a question. */
  isStrict?: boolean;
}

export type LoadedColumn = Wanted & ColumnValues;

export function asNumbers(profile: Profile): Wanted {
  checkPreviewedNumbers(profile);
  return { profile, format: profile.numberFormat, isStrict: true };
}

export const asLabels = (profile: Profile): Wanted => ({ profile, format: { kind: "label" } });

/** For a column that is not scored, whose decimal mark is not worth a question. */
export function asItIs(profile: Profile): Wanted {
  return profile.kind === "number" ? { profile, format: profile.numberFormat } : asLabels(profile);
}

/** For grouping rows: by their text where numbers would merge two codes, such as 01234 and 1234, or two long ids. */
export function asGroups(profile: Profile): Wanted {
  const { kind, cells, values } = profile;
  const isPadded = (row: number) => /^0\d+$/.test(cells[row]);
  const padded = new Set(kind === "number" ? values.filter((_, row) => isPadded(row)) : []);
  const merges = (value: number, row: number) =>
    (padded.has(value) && !isPadded(row)) || (Math.abs(value) > Number.MAX_SAFE_INTEGER && /^\d+$/.test(cells[row]));
  return kind === "number" && values.some(merges) ? asLabels(profile) : asItIs(profile);
}

/** As dates where the column holds them. */
function asTimes(profile: Profile, what: string): Wanted {
  const [style, ambiguity] = [datesIn(profile), ambiguityIn(profile)];
  if (ambiguity) throw new InputError(ambiguity);
  if (style) return { profile, format: { kind: "date", pattern: style.pattern } };
  if (profile.kind === "number") return asNumbers(profile);
  if (timePartOf(profile)) return asLabels(profile);
  throw new InputError(`${quoted(profile.name)} holds neither dates nor numbers, so it cannot give ${what}.`);
}

/** Many whole numbers are read far more quickly as numbers than as labels. */
function asIds(profile: Profile): Wanted {
  const areNumbers =
    profile.cells.every((cell) => /^(0|[1-9]\d{0,14})?$/.test(cell)) && levelsOf(profile).length > MANY_IDS;
  return areNumbers ? { profile, format: { kind: "number", decimal: ".", isKey: true } } : asLabels(profile);
}

function asSteps(profile: Profile): Wanted {
  if (profile.kind === "number") return asNumbers(profile);
  if (profile.kind === "text" && profile.cells.every((cell) => !cell || leadIn(cell))) return asLabels(profile);
  throw new InputError(`${describeUnusable(profile)} It cannot give the horizon.`);
}

function asWeights(profile: Profile): Wanted {
  if (profile.kind !== "number") throw new InputError(`${describeUnusable(profile)}, so it cannot give weights.`);
  return asNumbers(profile);
}

const READINGS: Record<Role["readAs"], (profile: Profile, what: string) => Wanted> = {
  labels: asLabels,
  ids: asIds,
  splits: asLabels,
  steps: asSteps,
  times: asTimes,
  weights: asWeights,
};

export const asRole = (role: RoleName) => (profile: Profile) => READINGS[ROLES[role].readAs](profile, `the ${role}`);
