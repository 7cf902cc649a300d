import type { ChartDataset, PointStyle } from "chart.js";
import type { PlotPoint, PlotWindow, Scatter, ScatterPlot, XY } from "../../src/core/report/queries";
import { flagOf, type Flag } from "../../src/format/flags";
import { capitalized, OUTLIER_Z, placeText, UNUSUAL_Z } from "../../src/format/numbers";
import { describePoint, formatCoordinate, type AxisTitles } from "../../src/format/plot-text";
import type { Reply } from "../host/use-answer";
import type { Selection } from "../selection/selection";
import { densityImage, type Patch } from "./backdrop";
import type { PlotConfig } from "./chart-canvas";
import { around, baseOptions, CROWD, diagonal, level, line, tooltip } from "./chart-parts";
import { zoomOptions, type PlotHandlers } from "./interaction";
import { faded, type Theme } from "./theme";

/** The view that holds every row and the plot's guides. */
function wholeView(plot: ScatterPlot, { x, y }: PlotWindow): PlotWindow {
  if (plot === "fit") return { x: around([...x, ...y]), y: around([...x, ...y]) };
  if (plot === "standardized") return { x: around(x), y: around([...y, -OUTLIER_Z - 0.3, OUTLIER_Z + 0.3]) };
  return { x: around(x), y: around([...y, 0]) };
}

function guides(plot: ScatterPlot, { trend, meanActual }: Scatter, { x }: PlotWindow, theme: Theme) {
  switch (plot) {
    case "fit":
      return [line(diagonal(x), "guide", theme), line(level(x, meanActual), "dashed", theme)];
    case "standardized":
      return [-1, 1].flatMap((side) => [
        line(level(x, side * UNUSUAL_Z), "dashed", theme),
        line(level(x, side * OUTLIER_Z), "guide", theme),
      ]);
    case "residuals":
    case "run":
    case "feature":
      return [line(trend, "curve", theme), line(level(x, 0), "guide", theme)];
  }
}

function bands({ x, y }: PlotWindow, theme: Theme): Patch[] {
  const edge = Math.max(OUTLIER_Z, ...y.map(Math.abs));
  return [-1, 1].flatMap((side): Patch[] => [
    { window: { x, y: [side * UNUSUAL_Z, side * OUTLIER_Z] }, fill: faded(theme.unusual, 0.09) },
    { window: { x, y: [side * OUTLIER_Z, side * edge] }, fill: faded(theme.outlier, 0.07) },
  ]);
}

/** In drawing order, the uppermost first. */
const MARKS: { flag: Flag; shape: PointStyle; radius: number }[] = [
  { flag: "outlier", shape: "rectRot", radius: 5.5 },
  { flag: "unusual", shape: "triangle", radius: 4.5 },
  { flag: "none", shape: "circle", radius: 2.6 },
];

function marks({ points, rows }: Scatter, threshold: number, theme: Theme): ChartDataset<"scatter", XY[]>[] {
  const crowded = rows > CROWD;
  const opacity = theme.highContrast ? 0.9 : crowded ? 0.55 : 0.7;
  return MARKS.map(({ flag, shape, radius }) => ({
    data: points.filter(({ z }) => flagOf(z, threshold) === flag),
    pointStyle: shape,
    pointRadius: crowded ? radius * 0.6 : radius,
    pointHoverRadius: radius + 1.5,
    pointHitRadius: 4,
    pointBorderWidth: 0,
    pointHoverBorderWidth: 0,
    backgroundColor: flag === "none" ? faded(theme.point, opacity) : theme[flag],
    // Under the guides, and whole even on the edge of a zoomed view.
    order: 1,
    clip: false,
  }));
}

/** A ring leaves a point's flag to be seen. Rings would merge in a crowd, so dots take the place of its marks. */
function withSelection(scatter: Scatter, selected: ReadonlySet<number>, threshold: number, theme: Theme) {
  const data = scatter.points.filter(({ row }) => selected.has(row));
  const isCrowd = selected.size > CROWD;
  const style = isCrowd
    ? { pointRadius: 1.5, pointBorderWidth: 0, backgroundColor: faded(theme.curve, 0.6) }
    : { pointRadius: 6.5, pointHoverRadius: 6.5, pointBorderWidth: 1.5, backgroundColor: "transparent" };
  const points = isCrowd ? scatter.points.filter(({ row }) => !selected.has(row)) : scatter.points;
  return [
    { data, ...style, borderColor: theme.curve, clip: false as const },
    ...marks({ ...scatter, points }, threshold, theme),
  ];
}

/** Joins the points of a run chart, while they are few enough for the line to be followed, and each has its own time. */
function thread({ points, rows }: Scatter, theme: Theme) {
  const timesRepeat = points.some(({ x }, at) => x === points[at - 1]?.x);
  return rows > CROWD || timesRepeat
    ? []
    : [{ ...line(points, "guide", theme), borderColor: faded(theme.point, 0.3), order: 2 }];
}

export function scatterConfig(
  { query, answer, columns }: Reply<"scatter">,
  titles: AxisTitles,
  threshold: number,
  theme: Theme,
  { onZoom, onPick }: PlotHandlers,
  selection: Selection | undefined,
): PlotConfig {
  const { model, plot, robust, column } = query;
  const view = query.window ?? wholeView(plot, answer.window);
  // Neighbouring points may be of different series, which a thread would join.
  const threaded = plot === "run" && !query.window && columns.series === undefined;
  const xIsColumn = plot === "feature" || (plot === "run" && columns.order !== undefined);
  const patches = plot === "standardized" ? bands(view, theme) : [];
  if (answer.density) patches.push({ window: answer.window, fill: densityImage(answer.density, theme.point) });
  const datasets = [
    ...withSelection(answer, selection?.rows ?? new Set(), threshold, theme),
    ...guides(plot, answer, view, theme),
    ...(threaded ? thread(answer, theme) : []),
  ];

  return {
    type: "scatter",
    data: { datasets },
    options: {
      ...baseOptions(
        { title: titles.x, range: view.x, whole: plot === "run" && !xIsColumn, time: answer.xIsTime },
        { title: titles.y, range: view.y },
        theme,
      ),
      onClick({ native }, [hit]) {
        if (!hit) return;
        const point = datasets[hit.datasetIndex].data[hit.index] as PlotPoint;
        if ((native as MouseEvent).shiftKey) selection?.toggle(point.row);
        else onPick(point);
      },
      plugins: {
        backdrop: { patches },
        brush: {
          color: theme.curve,
          onBrush: selection && ((window) => selection.selectBox({ kind: "box", model, plot, robust, column, window })),
        },
        tooltip: tooltip(theme, (point: PlotPoint) => [
          capitalized(placeText(point)),
          ...(xIsColumn ? [`${titles.x}: ${formatCoordinate(point.x, answer.xIsTime)}`] : []),
          ...describePoint(point),
        ]),
        zoom: zoomOptions("xy", theme, onZoom),
      },
    },
  };
}
