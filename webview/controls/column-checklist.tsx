import { useEffect, useRef, useState } from "preact/hooks";

interface Props {
  columns: string[];
  checked: string[];
  onToggle: (column: string) => void;
}

/** Adds and removes predicted columns. It is a small "+" beside the dropdown until several are checked. */
export function ColumnChecklist(props: Props) {
  const { checked } = props;
  const summary = checked.length > 3 ? `${checked.length} columns` : checked.join(", ");
  const opener = checked.length > 1 ? { label: "Predicted", summary } : { label: "Add a column to compare" };
  return <Checklist {...props} {...opener} listLabel="Columns to compare" />;
}

interface Wording {
  label: string;
  /** Shown on the button, which is a "+" without it. */
  summary?: string;
  listLabel: string;
}

/** Picks one column or more. */
export function Checklist({ columns, checked, onToggle, label, summary, listLabel }: Props & Wording) {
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

  function closeOnEscape({ key }: KeyboardEvent) {
    if (key !== "Escape") return;
    setOpen(false);
    opener.current?.focus();
  }

  return (
    <div ref={whole} class="checklist" onKeyDown={closeOnEscape}>
      <button
        ref={opener}
        class={summary ? "dropdown" : "icon-button"}
        aria-label={label}
        title={summary ? checked.join(", ") : label}
        aria-expanded={open}
        onClick={() => setOpen(!open)}
      >
        {summary && <span class="clipped">{summary}</span>}
        <svg width="16" height="16" viewBox="0 0 16 16" fill="none" stroke="currentColor" aria-hidden="true">
          <path d={summary ? "M3.3 6l4.7 4.6L12.7 6" : "M7.5 2v11M2 7.5h11"} />
        </svg>
      </button>
      {open && (
        <div class="popup" role="group" aria-label={listLabel}>
          {columns.map((column) => (
            <label key={column} title={column}>
              <input
                type="checkbox"
                checked={checked.includes(column)}
                disabled={checked.length === 1 && checked.includes(column)}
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
