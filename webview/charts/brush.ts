import type { Chart, ChartType, Plugin } from "chart.js";
import { getRelativePosition } from "chart.js/helpers";
import type { PlotWindow, Range, XY } from "../../src/core/report/queries";

interface BrushOptions {
  color?: string;
  onBrush?: (window: PlotWindow) => void;
}

declare module "chart.js" {
  // eslint-disable-next-line @typescript-eslint/no-unused-vars -- must match the library's declaration
  interface PluginOptionsByType<TType extends ChartType> {
    brush: BrushOptions;
  }
}

/** A shorter drag, in pixels, is a click. */
const SHORTEST_DRAG = 5;

/** The corners of the box that is being dragged on a chart. */
const boxes = new WeakMap<Chart, [XY, XY]>();
/** Charts whose last press was a drag, which the browser follows with a click. */
const dragged = new WeakSet<Chart>();

function pointIn(chart: Chart, event: MouseEvent): XY {
  const { left, right, top, bottom } = chart.chartArea;
  const { x, y } = getRelativePosition(event, chart);
  return { x: Math.min(Math.max(x, left), right), y: Math.min(Math.max(y, top), bottom) };
}

function press(chart: Chart, event: MouseEvent): void {
  dragged.delete(chart);
  const onBrush = chart.options.plugins?.brush?.onBrush;
  if (!onBrush || !event.shiftKey || event.button !== 0) return;
  // Shift would otherwise select the page's text.
  event.preventDefault();
  window.focus();
  const from = pointIn(chart, event);
  const listening = new AbortController();

  function move(next: MouseEvent) {
    const to = pointIn(chart, next);
    if (Math.hypot(to.x - from.x, to.y - from.y) >= SHORTEST_DRAG) dragged.add(chart);
    boxes.set(chart, [from, to]);
    chart.draw();
  }
  function release(last: MouseEvent) {
    listening.abort();
    const to = pointIn(chart, last);
    const range = (axis: "x" | "y") =>
      [from, to].map((corner) => chart.scales[axis].getValueForPixel(corner[axis]) ?? 0).sort((a, b) => a - b) as Range;
    boxes.delete(chart);
    chart.draw();
    if (dragged.has(chart)) onBrush?.({ x: range("x"), y: range("y") });
  }
  document.addEventListener("mousemove", move, { signal: listening.signal });
  document.addEventListener("mouseup", release, { signal: listening.signal });
}

/** Shift-drag draws a box, and reports it in the data's units. */
export const brush = {
  id: "brush",
  // Keeps Chart.js from calling the handler to get an option's value.
  descriptors: { _scriptable: false },
  start: (chart) => chart.canvas.addEventListener("mousedown", (event) => press(chart, event)),
  beforeEvent: (chart, { event }) => !boxes.has(chart) && !(event.type === "click" && dragged.has(chart)),
  afterDraw(chart, _, { color = "" }) {
    const [from, to] = boxes.get(chart) ?? [];
    if (!from || !to) return;
    const { ctx } = chart;
    ctx.save();
    ctx.strokeStyle = color;
    ctx.setLineDash([4, 3]);
    ctx.strokeRect(from.x, from.y, to.x - from.x, to.y - from.y);
    ctx.restore();
  },
} as Plugin<ChartType, BrushOptions>;
