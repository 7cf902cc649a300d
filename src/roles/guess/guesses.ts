import type { ByRole, GuessedRole, RoleName } from "../../core/choices/roles";
import type { ColumnValues } from "../../core/segments/feature";
import type { Profile } from "../../readers/cells/profile";
import type { ColumnPair } from "../columns";
import { modelColumnCandidates, namesModels } from "./model-column";
import { guessVariantColumn, withVariants } from "./model-variants";
import { guessSplitColumn } from "./split";
import { ambiguityIn, guessOrderColumn, guessSeriesColumn } from "./time";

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
  /** Whether a reading's first column, read whole, bears it out. */
  confirms?(column: ColumnValues, actual: Float64Array): boolean;
  /** For a role that takes no list of columns: how those of a reading make one. */
  combine?: (columns: ColumnValues[]) => ColumnValues;
  /** Whether the next version of the table is guessed afresh, and does not keep this one's column. */
  isRenewed?: boolean;
}

const only = (column: Profile | undefined) => (column ? [[column]] : []);

/** In the order in which they are made, after the roles that are never guessed. */
export const GUESSES: Record<GuessedRole, Guess> = {
  split: { readings: ({ free }) => only(guessSplitColumn(free)) },
  order: { readings: ({ free }) => only(guessOrderColumn(free)), objection: ambiguityIn },
  modelColumn: {
    readings({ free, pairs, isOwn }) {
      const own = free.filter(isOwn);
      const [first, second] = modelColumnCandidates(own) as (Profile | undefined)[];
      if (!first) return [];
      const others = own.filter((column) => column !== first);
      const variant = guessVariantColumn(others, first, pairs[0].actual);
      return [variant ? [first, variant] : [first], ...only(second)];
    },
    confirms: namesModels,
    combine: ([model, variant]) => withVariants(model, variant),
    isRenewed: true,
  },
  series: {
    readings({ free, columnsOf }) {
      const order = columnsOf("order");
      return order.length > 0 ? only(guessSeriesColumn(free, order, columnsOf("modelColumn"))) : [];
    },
    confirms: ({ levels = [] }) => levels.length > 1,
  },
};

export const guessOf = (role: RoleName): Guess | undefined => (GUESSES as ByRole<Guess>)[role];
