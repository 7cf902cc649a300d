import type { ByRole, GuessedRole, RoleName } from "../../core/choices/roles";
import type { ColumnValues } from "../../core/segments/feature";
import type { Profile } from "../../readers/cells/profile";
import type { ColumnPair } from "../columns";
import { guessCutoff, guessHorizon } from "./forecast";
import { groupCandidates, guessFold, numbersRepeats, repeatsInModel } from "./groups";
import { modelColumnCandidates, namesModels } from "./model-column";
import { guessVariantColumn, withVariants } from "./model-variants";
import { guessTableOrder } from "./panel";
import { guessSeries } from "./series";
import { guessSplitColumn } from "./split";
import { ambiguityIn } from "./time";

/** What a guess may look at. */
export interface Guessing {
  /** The columns that are not scored, and have none of the roles settled so far. */
  free: Profile[];
  pairs: ColumnPair[];
  /** The columns that may fill a role that was settled earlier. */
  columnsOf: (role: RoleName) => Profile[];
  /** Whether a column can say whose prediction a row is. One from another file cannot. */
  isOwn: (column: Profile) => boolean;
}

export interface Guess {
  /** The ways to fill the role, likeliest first. Each is one column, or several that make one. */
  readings(table: Guessing): Profile[][];
  /** Why a guessed column cannot be used. That is a note, as nobody asked for it. */
  objection?(column: Profile): string | undefined;
  /** Whether a reading's first column, read whole, bears it out. `roles` are those confirmed before. */
  confirms?(column: ColumnValues, table: { actual: Float64Array; roles: ByRole<ColumnValues> }): boolean;
  /** For a role that takes no list of columns: how those of a reading make one. */
  combine?: (columns: ColumnValues[]) => ColumnValues;
  /** Whether the next version of the table is guessed afresh, and does not keep this one's column. */
  isRenewed?: boolean;
}

const only = (found: Profile | Profile[] | undefined) => [[found ?? []].flat()].filter(({ length }) => length > 0);
const hasSeveral = ({ levels = [] }: ColumnValues) => levels.length > 1;

/** In the order in which they are made, after the roles that were chosen. */
export const GUESSES: Record<GuessedRole, Guess> = {
  split: { readings: ({ free }) => only(guessSplitColumn(free)) },
  cutoff: {
    readings: ({ free, pairs, columnsOf }) => only(guessCutoff(free, columnsOf("order"), pairs[0].actual)),
    objection: ambiguityIn,
  },
  order: {
    readings: ({ free, pairs, columnsOf }) => only(guessTableOrder(free, columnsOf("cutoff"), pairs[0].actual)),
    objection: ambiguityIn,
  },
  horizon: {
    readings: ({ free, pairs, columnsOf }) =>
      only(guessHorizon(free, columnsOf("order"), columnsOf("cutoff"), pairs[0].actual)),
  },
  fold: { readings: ({ free }) => only(guessFold(free)), confirms: hasSeveral },
  modelColumn: {
    readings({ free, pairs, columnsOf, isOwn }) {
      const own = free.filter(isOwn);
      const [first, second] = modelColumnCandidates(own) as (Profile | undefined)[];
      if (!first) return [];
      const others = own.filter((column) => column !== first);
      const lead = (["cutoff", "horizon"] as const).flatMap(columnsOf);
      const when = lead.length > 0 ? [...columnsOf("order"), ...lead] : [];
      const variant = guessVariantColumn(others, first, pairs[0].actual, when);
      return [variant ? [first, variant] : [first], ...only(second)];
    },
    confirms: (column, { actual }) => namesModels(column, actual),
    combine: ([model, variant]) => withVariants(model, variant),
    isRenewed: true,
  },
  series: {
    readings({ free, pairs, columnsOf }) {
      const order = columnsOf("order");
      const alongside = (["modelColumn", "cutoff", "horizon"] as const).flatMap(columnsOf);
      return order.length > 0
        ? only(guessSeries([...free, ...columnsOf("group")], order, alongside, pairs[0].actual))
        : [];
    },
    confirms: hasSeveral,
  },
  group: {
    readings({ free, columnsOf }) {
      // Series are already taken apart, and other ids among them only sort those.
      if (columnsOf("series").length > 0) return [];
      const areCasesRepeated = columnsOf("fold").length > 0 || free.some(numbersRepeats);
      return groupCandidates(free, areCasesRepeated).map((column) => [column]);
    },
    confirms: (column, { roles }) => repeatsInModel(column, roles.modelColumn),
  },
};

export const guessOf = (role: RoleName): Guess | undefined => (GUESSES as ByRole<Guess>)[role];
