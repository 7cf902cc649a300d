import type { ComponentChildren } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { Chevron, placeList, Plus } from "./list-parts";

interface Props {
  columns: string[];
  checked: string[];
  onToggle: (column: string) => void;
}

/** The characters that fit on the button. */
const LONGEST_SUMMARY = 20;

/** Adds and removes predicted columns. It is a small "+" beside the dropdown until several are checked. */
export function ColumnChecklist(props: Props) {
  const { checked } = props;
  const names = checked.join(", ");
  const summary = names.length > LONGEST_SUMMARY ? `${checked.length} columns` : names;
  const opener = checked.length > 1 ? { label: "Predicted", summary } : { label: "Add a column to compare" };
  return <Checklist {...props} {...opener} listLabel="Columns to compare" />;
}

interface ChecklistProps extends Props {
  label: string;
  /** Shown on the button, which is a "+" without it. */
  summary?: string;
  listLabel: string;
  onOpen?: () => void;
  /** Shown under the entries. */
  footer?: (close: () => void) => ComponentChildren;
}

/** Picks one column or more. */
export function Checklist({ columns, checked, onToggle, label, summary, listLabel, onOpen, footer }: ChecklistProps) {
  const [open, setOpen] = useState(false);
  const whole = useRef<HTMLDivElement>(null);
  const opener = useRef<HTMLButtonElement>(null);

  useEffect(() => {
    if (!open) return undefined;
    const listening = new AbortController();
    const closeFromOutside = ({ target }: Event) => {
      if (!(target instanceof Node && whole.current?.contains(target))) setOpen(false);
    };
    for (const type of ["pointerdown", "focusin"]) window.addEventListener(type, closeFromOutside, listening);
    return () => listening.abort();
  }, [open]);

  function toggle() {
    if (!open) onOpen?.();
    setOpen(!open);
  }
  function close() {
    setOpen(false);
    opener.current?.focus();
  }
  function closeOnEscape(event: KeyboardEvent) {
    if (event.key !== "Escape" || !open) return;
    // Or the selection of rows would be cleared too.
    event.preventDefault();
    close();
  }

  return (
    <div ref={whole} class="checklist" onKeyDown={closeOnEscape}>
      <button
        ref={opener}
        class={summary ? "list-opener" : "icon-button"}
        aria-label={label}
        title={summary ? checked.join(", ") : label}
        aria-expanded={open}
        onClick={toggle}
      >
        {summary && <span class="clipped">{summary}</span>}
        {summary ? <Chevron /> : <Plus />}
      </button>
      {open && (
        <div ref={placeList} class="popup list" role="group" aria-label={listLabel}>
          {columns.map((column) => (
            <label key={column}>
              <input
                type="checkbox"
                checked={checked.includes(column)}
                disabled={checked.length === 1 && checked.includes(column)}
                onChange={() => onToggle(column)}
              />
              <span>{column}</span>
            </label>
          ))}
          {footer && <div class="actions">{footer(close)}</div>}
        </div>
      )}
    </div>
  );
}
