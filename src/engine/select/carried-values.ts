import { CARRIED_ROLES, ROLES, type CarriedRole, type RoleName } from "../../core/choices/roles";
import type { Observations } from "../../core/data/observations";
import { boundsOf } from "../../core/metrics/extent";
import { counted, quoted } from "../../core/report/words";
import type { Layout } from "../columns/layout";
import type { RoleColumn } from "../columns/role-column";

/** For each row of the table, its value in each role that scored rows carry. */
export type CarriedValues = Pick<Observations, CarriedRole>;

/** A row with no time takes that of the row before, and those with no label share one more. */
export function carriedValues(layout: Layout): { values: CarriedValues; notes: string[] } {
  const notes: string[] = [];
  const filled = (role: RoleName, { name, values, levels }: RoleColumn) => {
    // Nothing says that two rows with no id go together.
    if (levels && ROLES[role].readAs === "ids")
      return values.includes(NaN) ? values.map((code, row) => (code >= 0 ? code : levels.length + row)) : values;
    if (levels) return values.includes(NaN) ? values.map((code) => (code >= 0 ? code : levels.length)) : values;
    if (role !== "order" || Number.isFinite(boundsOf(values).offset)) return values;
    const lacking = values.filter((time) => !Number.isFinite(time)).length;
    if (lacking > 0)
      notes.push(
        `${counted(lacking, "row has", "rows have")} no usable time in ${quoted(name)}, and so took that of the row above.`,
      );
    return carriedForward(values);
  };
  const entries = CARRIED_ROLES.map((role) => [role, layout[role] && filled(role, layout[role])] as const);
  return { values: Object.fromEntries(entries), notes };
}

function carriedForward(values: Float64Array): Float64Array {
  let last = values.find(Number.isFinite) ?? 0;
  return values.map((value) => (Number.isFinite(value) ? (last = value) : last));
}
