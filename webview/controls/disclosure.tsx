import type { ComponentChildren } from "preact";

interface Props {
  open: boolean;
  onToggle: (open: boolean) => void;
  children: ComponentChildren;
}

/** Folds and unfolds what follows it. Unlike a `summary`, it can stand in a sentence or a toolbar. */
export function Disclosure({ open, onToggle, children }: Props) {
  return (
    <button class="link disclosure" aria-expanded={open} onClick={() => onToggle(!open)}>
      {children}
      <svg width="12" height="10" viewBox="0 0 12 10" fill="none" stroke="currentColor" aria-hidden="true">
        <path d={open ? "M4 8l3.5-3.5L11 8" : "M4 4l3.5 3.5L11 4"} />
      </svg>
    </button>
  );
}
