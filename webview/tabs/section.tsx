import type { ComponentChildren } from "preact";
import type { Exhibit } from "../../src/core/report/report";

interface Props {
  title: string;
  /** Shown beside the title. */
  controls?: ComponentChildren;
  /** The name by which findings link here. */
  exhibit?: Exhibit;
  children: ComponentChildren;
}

export function Section({ title, controls, exhibit, children }: Props) {
  return (
    <section aria-label={title} data-exhibit={exhibit}>
      <div class="toolbar section-head">
        <h2>{title}</h2>
        {controls}
      </div>
      {children}
    </section>
  );
}
