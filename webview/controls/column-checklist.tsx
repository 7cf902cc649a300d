import { useEffect, useRef, useState } from "preact/hooks";

interface Props {
  columns: string[];
  checked: string[];
  onToggle: (column: string) => void;
}

/** Adds and removes predicted columns. It is a small "+" beside the dropdown until several are checked. */
export function ColumnChecklist({ columns, checked, onToggle }: Props) {
  const [open, setOpen] = useState(false);
  const whole = useRef<HTMLDivElement>(null);
  const opener = useRef<HTMLButtonElement>(null);
  const several = checked.length > 1;

  useEffect(() => {
    if (!open) return undefined;
    const listening = new AbortController();
    const closeFromOutside = ({ target }: Event) => {
      if (!(target instanceof Node && whole.current?.contains(target))) setOpen(false);
    };
    for (const type of ["pointerdown", "focusin"]) window.addEventListener(type, closeFromOutside, listening);
    return () => listening.abort();
  }, [open]);

  function closeOnEscape({ key }: KeyboardEvent) {
    if (key !== "Escape") return;
    setOpen(false);
    opener.current?.focus();
  }

  return (
    <div ref={whole} class="checklist" onKeyDown={closeOnEscape}>
      <button
        ref={opener}
        class={several ? "dropdown" : "icon-button"}
        aria-label={several ? "Predicted" : "Add a column to compare"}
        title={several ? checked.join(", ") : "Add a column to compare"}
        aria-expanded={open}
        onClick={() => setOpen(!open)}
      >
        {several && (
          <span class="clipped">{checked.length > 3 ? `${checked.length} columns` : checked.join(", ")}</span>
        )}
        <svg width="16" height="16" viewBox="0 0 16 16" fill="none" stroke="currentColor" aria-hidden="true">
          <path d={several ? "M3.3 6l4.7 4.6L12.7 6" : "M7.5 2v11M2 7.5h11"} />
        </svg>
      </button>
      {open && (
        <div class="popup" role="group" aria-label="Columns to compare">
          {columns.map((column) => (
            <label key={column} title={column}>
              <input
                type="checkbox"
                checked={checked.includes(column)}
                disabled={!several && checked.includes(column)}
                onChange={() => onToggle(column)}
              />
              <span class="clipped">{column}</span>
            </label>
          ))}
        </div>
      )}
    </div>
  );
}
