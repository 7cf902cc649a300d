import type { Condition } from "../../core/choices/choices";
import { ROLE_NAMES, ROLES, type ByRole, type RoleName } from "../../core/choices/roles";
import { InputError } from "../../core/report/outcome";
import { formatCount, listed, quoted } from "../../core/report/words";
import type { Lead } from "../../core/time/horizons";
import { checkSameUnit } from "../../readers/cells/number-checks";
import type { Profile } from "../../readers/cells/profile";
import { MAX_MODELS } from "../../readers/limits";
import { SETTLING_ORDER, type Assignment } from "../../roles/assignments";
import { isIdentifier } from "../../roles/features";
import { guessOf } from "../../roles/guess/guesses";
import type { Plan } from "../../roles/plan";
import { rowTest, wantedFor, type RowTest } from "../select/filter";
import { ColumnStore } from "./column-store";
import { roleColumn, withLabels, type RoleColumn } from "./role-column";
import { withoutStrays } from "./stray-labels";
import { asGroups, asLabels, asNumbers, asRole, type LoadedColumn, type Wanted } from "./wanted";

export interface ScoredPair {
  actual: LoadedColumn;
  predicted: LoadedColumn;
  bands: { lower: LoadedColumn; upper: LoadedColumn; level?: number }[];
  lead?: Lead;
}

/** A plan's columns, read in full. */
export interface Layout extends ByRole<RoleColumn> {
  plan: Plan;
  pairs: ScoredPair[];
  filter: { condition: Condition; column: LoadedColumn; test: RowTest }[];
  reason: string;
  notes: string[];
}

/** A pair's actual values, predictions and bounds. */
export function columnsOfPair<Column>(pair: {
  actual: Column;
  predicted: Column;
  bands: { lower: Column; upper: Column }[];
}): Column[] {
  return [pair.actual, pair.predicted, ...pair.bands.flatMap(({ lower, upper }) => [lower, upper])];
}

export async function loadLayout(
  store: ColumnStore,
  plan: Plan,
  onProgress?: (fraction: number) => void,
): Promise<Layout> {
  for (const pair of plan.pairs) for (const column of columnsOfPair(pair).slice(1)) checkSameUnit(pair.actual, column);
  const ofRoles = ROLE_NAMES.flatMap((role) => plan.roles[role]?.readings.flat().map(asRole(role)) ?? []);
  const ofFilter = plan.filter.map(({ condition, column }) => wantedFor(condition, column));
  await store.load([...plan.pairs.flatMap(columnsOfPair).map(asNumbers), ...ofRoles, ...ofFilter], onProgress);

  const numbers = (profile: Profile) => store.get(asNumbers(profile));
  const pairs = plan.pairs.map(({ actual, predicted, bands, lead }) => ({
    lead,
    actual: numbers(actual),
    predicted: numbers(predicted),
    bands: bands.map(({ lower, upper, level }) => ({ lower: numbers(lower), upper: numbers(upper), level })),
  }));
  const notes = [...plan.notes];
  const roles: ByRole<RoleColumn> = {};
  for (const role of SETTLING_ORDER)
    roles[role] = confirmedRole(role, plan.roles[role], store, { actual: pairs[0].actual.values, roles }, notes);
  checkSameClock(roles);
  const { modelColumn } = roles;
  checkModelCount(pairs.length * (modelColumn?.levels?.length ?? 1));

  // A filter must see a role's labels as they were tidied.
  const tidied = Object.values(roles)
    .flatMap((column) => column?.parts ?? [])
    .filter(({ profile, levels }) => levels && profile.kind === "text");
  const filter = plan.filter.map(({ condition }, at) => {
    const column = tidied.find(({ profile }) => profile === ofFilter[at].profile) ?? store.get(ofFilter[at]);
    return { condition, column, test: rowTest(condition, column) };
  });
  const models =
    modelColumn && ` One model for each value of ${listed(modelColumn.parts.map(({ name }) => quoted(name)))}.`;
  return { ...roles, plan, pairs, filter, reason: plan.reason + (models ?? ""), notes };
}

/** The first reading of a role that its whole columns bear out. */
function confirmedRole(
  role: RoleName,
  assignment: Assignment | undefined,
  store: ColumnStore,
  table: { actual: Float64Array; roles: ByRole<RoleColumn> },
  notes: string[],
): RoleColumn | undefined {
  const { readAs } = ROLES[role];
  for (const reading of assignment?.readings ?? []) {
    const strays: string[] = [];
    const parts = reading
      .map((profile) => store.get(asRole(role)(profile)))
      .map((column) =>
        readAs === "labels" ? withoutStrays(column, strays) : readAs === "ids" ? withLabels(column) : column,
      );
    if (!assignment?.isChosen && guessOf(role)?.confirms?.(parts[0], table) === false) continue;
    notes.push(...strays);
    return roleColumn(role, parts);
  }
  return undefined;
}

function checkSameClock({ order, cutoff }: ByRole<RoleColumn>): void {
  if (!order || !cutoff || order.isDate === cutoff.isDate) return;
  const [dates, numbers] = order.isDate ? [order, cutoff] : [cutoff, order];
  throw new InputError(
    `${quoted(dates.name)} holds dates and ${quoted(numbers.name)} does not, so they cannot be the order and the cutoff.`,
  );
}

function checkModelCount(models: number): void {
  if (models <= MAX_MODELS) return;
  throw new InputError(
    `The table holds ${formatCount(models)} models, and the limit is ${MAX_MODELS}. Choose fewer, or split the file.`,
  );
}

/** How to read a column for grouping rows. One whose numbers name series or groups has labels, and never ranges. */
export function asGroupsIn(layout: Layout): (profile: Profile) => Wanted {
  const labelled = ROLE_NAMES.flatMap((role) => (layout[role]?.levels ? layout[role].parts : []));
  return (profile) => (labelled.some((part) => part.profile.index === profile.index) ? asLabels : asGroups)(profile);
}

/** The columns that say something of a row besides its target, its predictions and its roles. */
export function ordinaryColumns(columns: Profile[], layout: Layout): Profile[] {
  const ofRoles = ROLE_NAMES.flatMap((role) => (ROLES[role].staysFeature ? [] : (layout[role]?.parts ?? [])));
  const taken = new Set([...layout.pairs.flatMap(columnsOfPair), ...ofRoles].map(({ profile }) => profile.index));
  return columns.filter((column) => !taken.has(column.index) && column.kind !== "empty" && !isIdentifier(column));
}
