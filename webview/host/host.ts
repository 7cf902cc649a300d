import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Answer, Query, QueryKind } from "../../src/core/report/queries";
import type { Recording } from "../../src/format/recording";
import type { FromView, TabId, ViewState } from "../../src/protocol/messages";

export type Command = Exclude<FromView, { type: "ready" | "query" | "pictures" }>;

/** All that the views need from whatever surrounds the page. */
export interface Host {
  /** Present in an exported page. It has no engine and no editor, so controls that need either are left out. */
  recording?: Recording;
  /** Starts the flow of states. A null state means that there is nothing to show. */
  connect(onState: (state: ViewState | null) => void): void;
  /** Called when the editor asks for a tab. One that is asked for before there are tabs is saved for them. */
  onTabRequest?: (tab: TabId) => void;
  send(command: Command): void;
  /** Resolves to null when the report was replaced or cancelled first. */
  ask<Kind extends QueryKind>(query: Query<Kind>): Promise<Answer<Kind> | null>;
  /** What was saved under `key` for the current source. It outlives the page. */
  recall(key: string): unknown;
  save(key: string, value: unknown): void;
}

export const HostContext = createContext<Host | null>(null);

export function useHost(): Host {
  const host = useContext(HostContext);
  if (!host) throw new Error("A view was rendered without a host.");
  return host;
}
