import type { Options } from "../core/choices";
import type { Matching } from "../core/report";
import { openTable } from "../readers/open";
import type { Pool } from "../readers/pool";
import { profileColumns, type Profile } from "../readers/profile";
import { ColumnStore } from "./column-store";
import type { Input } from "./input";
import { openJoined } from "./join/join";
import type { FixedRoles } from "./layout";

/** An input as one table. */
export interface Opened {
  store: ColumnStore;
  columns: Profile[];
  roles?: FixedRoles;
  matching?: Matching;
  /** The options that it depends on. */
  openedWith: string;
}

/** Keeps what was read for `previous` as far as the options allow. */
export async function openInput(input: Input, options: Options, pool: Pool, previous?: Opened): Promise<Opened> {
  const { decimal, key, actual, predicted } = options;
  const openedWith = JSON.stringify(input.kind === "joined" ? [decimal, key, actual, predicted] : [decimal]);
  if (previous?.openedWith === openedWith) return previous;
  const opened = (store: ColumnStore, roles?: FixedRoles) => ({
    store,
    columns: profileColumns(store.table, decimal),
    roles,
    openedWith,
  });
  if (input.kind !== "joined") return opened(previous?.store ?? new ColumnStore(await openTable(input, options, pool)));
  const { table, roles, matching } = await openJoined(input, options, pool);
  return { ...opened(new ColumnStore(table), roles), matching };
}
