import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Query } from "../../src/core/report/queries";

/** The rows that the user has picked out, shared by a view's plots and tables. */
export interface Selection {
  /** Their numbers, from 1. */
  rows: ReadonlySet<number>;
  /** Replaces the selection with the rows inside a box on a plot. */
  selectBox: (box: Query<"box">) => void;
  toggle: (row: number) => void;
}

export const SelectionContext = createContext<Selection | undefined>(undefined);

/** Undefined where rows cannot be selected. */
export function useSelection(): Selection | undefined {
  return useContext(SelectionContext);
}
