import type { ComponentChildren } from "preact";

/** A caption beside a control. The control carries its own accessible name. */
export function Field({ caption, children }: { caption: string; children: ComponentChildren }) {
  return (
    <div class="field">
      <span class="caption" aria-hidden="true">
        {caption}
      </span>
      {children}
    </div>
  );
}
