import type { LineStyle, Stroke } from "./chart-parts";

export type LegendEntry = [mark: LineStyle | "density" | "band" | Stroke, label: string];

export function Legend({ entries }: { entries: LegendEntry[] }) {
  return (
    <ul class="legend" aria-hidden="true">
      {entries.map(([mark, label], place) => (
        <li key={place}>
          {typeof mark === "string" ? (
            <span class={`mark ${mark}`} />
          ) : (
            <svg class="mark">
              <path d="M0 6h26" stroke={mark.color} stroke-width={2} stroke-dasharray={mark.dash.join(" ")} />
            </svg>
          )}
          {label}
        </li>
      ))}
    </ul>
  );
}
