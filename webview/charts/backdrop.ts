import type { ChartType, Plugin } from "chart.js";
import { clipArea, color, unclipArea } from "chart.js/helpers";
import type { Density, PlotWindow } from "../../src/core/report/queries";

/** A rectangle in the data's units, filled with a colour or an image. */
export interface Patch {
  window: PlotWindow;
  fill: string | HTMLCanvasElement;
}

declare module "chart.js" {
  // eslint-disable-next-line @typescript-eslint/no-unused-vars -- must match the library's declaration
  interface PluginOptionsByType<TType extends ChartType> {
    backdrop: { patches: Patch[] };
  }
}

/** Paints bands and density under a chart's points. */
export const backdrop: Plugin<ChartType, { patches?: Patch[] }> = {
  id: "backdrop",
  // Keeps Chart.js from reading the array as one value for each point.
  descriptors: { _indexable: false, _scriptable: false },
  beforeDatasetsDraw({ ctx, chartArea, scales: { x, y } }, _, { patches = [] }) {
    clipArea(ctx, chartArea);
    for (const { window, fill } of patches) {
      const [left, right] = window.x.map((value) => x.getPixelForValue(value));
      const [bottom, top] = window.y.map((value) => y.getPixelForValue(value));
      if (typeof fill === "string") {
        ctx.fillStyle = fill;
        ctx.fillRect(left, top, right - left, bottom - top);
      } else {
        ctx.imageSmoothingEnabled = false;
        ctx.drawImage(fill, left, top, right - left, bottom - top);
      }
    }
    unclipArea(ctx);
  },
} as Plugin<ChartType, { patches?: Patch[] }>;

/** So that a cell of one row can still be seen. */
const FAINTEST = 0.22;

/** One pixel for each cell, more opaque with the logarithm of its count. */
export function densityImage({ columns, rows, counts }: Density, cssColor: string): HTMLCanvasElement {
  const { r, g, b } = color(cssColor).rgb;
  const fullest = Math.log(counts.reduce((a, b) => Math.max(a, b), 2));
  const image = new ImageData(columns, rows);
  counts.forEach((count, cell) => {
    if (count === 0) return;
    const rowFromTop = rows - 1 - Math.floor(cell / columns);
    const opacity = FAINTEST + ((1 - FAINTEST) * Math.log(count)) / fullest;
    image.data.set([r, g, b, 255 * opacity], 4 * (rowFromTop * columns + (cell % columns)));
  });
  const canvas = Object.assign(document.createElement("canvas"), { width: columns, height: rows });
  canvas.getContext("2d")?.putImageData(image, 0, 0);
  return canvas;
}
