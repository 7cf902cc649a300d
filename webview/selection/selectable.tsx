import type { ComponentChildren } from "preact";
import { useEffect, useMemo, useRef } from "preact/hooks";
import { counted, formatCount } from "../../src/format/numbers";
import type { ViewState } from "../../src/protocol/messages";
import { toggled } from "../controls/roles";
import { Button } from "../controls/toolkit";
import { useHost } from "../host/host";
import { useSaved } from "../host/use-saved";
import { SelectionContext, type Selection } from "./selection";

interface Picked {
  /** Which report the rows are of. */
  scope: string;
  rows: number[];
  /** How many rows the box held, when that is more than could be selected. */
  outOf?: number;
}

/** Lets the rows of a report be selected, and offers what can be done with them. */
export function Selectable({ state, children }: { state: ViewState; children: ComponentChildren }) {
  const host = useHost();
  const scope = JSON.stringify([state.version, state.revision]);
  const [saved, setSaved] = useSaved<Picked | null>("selection", null);
  const picked = saved?.scope === scope && saved.rows.length > 0 ? saved : undefined;
  const latestBox = useRef<unknown>();

  const selection = useMemo((): Selection => {
    const rows = new Set(picked?.rows);
    return {
      rows,
      selectBox(box) {
        latestBox.current = box;
        void host.ask<"box">(box).then((answer) => {
          if (!answer || latestBox.current !== box) return;
          setSaved({ scope, rows: answer.rows, outOf: answer.count > answer.rows.length ? answer.count : undefined });
        });
      },
      toggle: (row) => setSaved({ scope, rows: toggled([...rows], row) }),
    };
  }, [picked, scope]);

  useEffect(() => {
    const clearOnEscape = ({ key, defaultPrevented }: KeyboardEvent) =>
      key === "Escape" && !defaultPrevented && setSaved(null);
    document.addEventListener("keydown", clearOnEscape);
    return () => document.removeEventListener("keydown", clearOnEscape);
  }, []);

  function leaveOut({ rows }: Picked) {
    host.send({
      type: "choose",
      choices: { ...state.choices, leaveOut: [...new Set([...(state.choices.leaveOut ?? []), ...rows])] },
    });
    setSaved(null);
    window.scrollTo(0, 0);
  }

  return (
    <SelectionContext.Provider value={host.recording ? undefined : selection}>
      {children}
      <div class={picked && "selection-bar actions"}>
        <span role="status">{picked && describe(picked)}</span>
        {picked && (
          <>
            <Button onClick={() => leaveOut(picked)}>Leave these rows out</Button>
            <Button secondary onClick={() => setSaved(null)}>
              Clear selection
            </Button>
          </>
        )}
      </div>
    </SelectionContext.Provider>
  );
}

function describe({ rows, outOf }: Picked): string {
  const selected = `${counted(rows.length, "row")} selected`;
  return outOf ? `${selected}: those with the largest errors, of ${formatCount(outOf)} in the box` : selected;
}
