import {
  BarController,
  BarElement,
  Chart,
  Filler,
  LinearScale,
  LineElement,
  PointElement,
  ScatterController,
  Tooltip,
  type ChartConfiguration,
} from "chart.js";
import zoom from "chartjs-plugin-zoom";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { XY } from "../../src/core/report/queries";
import type { Plot } from "../../src/format/plot-text";
import { backdrop } from "./backdrop";
import { brush } from "./brush";

Chart.register(
  BarController,
  BarElement,
  Filler,
  LinearScale,
  LineElement,
  PointElement,
  ScatterController,
  Tooltip,
  zoom,
  backdrop,
  brush,
);

export type PlotConfig = ChartConfiguration<"scatter" | "bar", XY[]>;

interface Props {
  plot: Plot;
  config: PlotConfig;
  /** The plot in words, for screen readers. */
  summary: string;
}

export function ChartCanvas({ plot, config, summary }: Props) {
  const canvas = useRef<HTMLCanvasElement>(null);
  const chart = useRef<Chart<"scatter" | "bar", XY[]>>();

  useLayoutEffect(() => {
    if (!canvas.current) return;
    if (chart.current) {
      chart.current.data = config.data;
      chart.current.options = config.options ?? {};
      // What was under the pointer may not be among the new points.
      chart.current.setActiveElements([]);
      chart.current.tooltip?.setActiveElements([], { x: 0, y: 0 });
      chart.current.update();
    } else {
      chart.current = new Chart(canvas.current, config);
    }
    canvas.current.dataset.drawn = "true";
  }, [config]);
  useLayoutEffect(() => () => chart.current?.destroy(), []);

  return <canvas ref={canvas} data-plot={plot} role="img" aria-label={summary} />;
}
