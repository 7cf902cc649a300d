import type { DecimalMark } from "../../core/choices/choices";
import type { Options } from "../../core/choices/options";
import type { Matching } from "../../core/report/report";
import type { Profile } from "../../readers/cells/profile";
import { openTable } from "../../readers/open";
import { planJoin } from "../../roles/files/join-plan";
import type { Settled } from "../../roles/plan";
import { tableChoice } from "../../roles/table-choice";
import type { Pool } from "../../threads/pool";
import type { Input } from "../input";
import { openJoined } from "../join/join";
import type { OtherCases } from "../join/joined-columns";
import type { OpenedFile } from "../join/opened-file";
import { ColumnStore } from "./column-store";

/** An input as one table. */
export interface Opened {
  store: ColumnStore;
  columns: Profile[];
  decimal?: DecimalMark;
  settled?: Settled;
  matching?: Matching;
  /** The truth file; or without one, each file after the first that has actual values. */
  otherCases?: OtherCases[];
  /** The options that it depends on. */
  openedWith: { rows: string; columns: string };
}

/** Keeps what was read for `previous` as far as the options allow. */
export async function openInput(input: Input, options: Options, pool: Pool, previous?: Opened): Promise<Opened> {
  const { slice, pairing, decimal, key, actual, predicted, split, modelColumn } = options;
  const openedWith = {
    rows: JSON.stringify([slice, pairing]),
    columns: JSON.stringify(
      input.kind === "joined" ? [decimal, key, actual, predicted, split, modelColumn] : [decimal],
    ),
  };
  const kept = previous?.openedWith.rows === openedWith.rows ? previous : undefined;
  if (kept?.openedWith.columns === openedWith.columns) return kept;
  if (input.kind === "joined") {
    const plan = (files: OpenedFile[], truth?: OpenedFile) => planJoin(files, truth, options);
    return { ...(await openJoined(input, plan, decimal, pool)), decimal, openedWith };
  }
  const store = kept?.store ?? new ColumnStore(await openTable(input, tableChoice(options), pool));
  return { store, columns: store.profile(decimal), decimal, openedWith };
}
