import type { ComponentChildren } from "preact";
import { PLOT_TITLES, type Plot } from "../../src/format/plot-text";
import { Unanswered } from "../controls/unanswered";
import type { Flag } from "../flags";
import { ChartCanvas, type Drawing } from "./chart-canvas";
import type { LineStyle } from "./chart-parts";

export type LegendEntry = [mark: LineStyle | Flag | "density", label: string];

interface Props {
  plot: Plot;
  /** Undefined while the answer is awaited, and null if none will come. */
  drawing: Drawing | null | undefined;
  legend: LegendEntry[];
  /** Shown over the plot. */
  children?: ComponentChildren;
}

export function PlotFrame({ plot, drawing, legend, children }: Props) {
  return (
    <figure class="plot">
      <figcaption>
        <h3>{PLOT_TITLES[plot]}</h3>
        <ul class="legend" aria-hidden="true">
          {legend.map(([mark, label]) => (
            <li key={mark}>
              <span class={`mark ${mark}`} />
              {label}
            </li>
          ))}
        </ul>
      </figcaption>
      <div class="plot-area">
        {drawing && <ChartCanvas plot={plot} drawing={drawing} />}
        {drawing === null && <Unanswered />}
        {children}
      </div>
    </figure>
  );
}
