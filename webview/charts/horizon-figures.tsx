import { useMemo } from "preact/hooks";
import type { HorizonReport } from "../../src/core/report/report";
import { formatShare } from "../../src/format/diagnostic-text";
import {
  definedPoints,
  describeLevel,
  horizonCurve,
  statedLevel,
  summarizeCurves,
  type HorizonCurve,
} from "../../src/format/horizon-text";
import { formatMetric, type MetricDescription } from "../../src/format/metric-table";
import { listed } from "../../src/format/numbers";
import type { SideBySide } from "../../src/format/parts";
import { PLOT_TITLES } from "../../src/format/plot-text";
import type { Subject } from "../host/use-answer";
import { around, baseOptions, level, line, stroked, tooltip, type Stroke } from "./chart-parts";
import { FigureFrame, type Blank, type Drawing } from "./figure";
import type { LegendEntry } from "./legend";
import { describeOverlaid, overlayLabels, strokeAt } from "./overlay";
import { useTheme, type Theme } from "./theme";

type Horizons = SideBySide<HorizonReport>;

/** Past this many horizons, their dots would hide a line's dashes. */
const MOST_DOTTED = 30;

interface Overlay {
  /** Starts the summary. */
  title: string;
  axis: string;
  /** One for each model. */
  curves: HorizonCurve[];
  naive?: HorizonCurve;
  /** Horizontal guides. */
  levels?: { y: number; label: string }[];
  note?: string;
  /** A height that the axis must reach. */
  reach: number;
  format: (value: number) => string;
}

function draw({ models, omission }: Horizons, overlay: Overlay, theme: Theme): Drawing | Blank {
  const { title, axis, curves, naive, levels = [], reach, format } = overlay;
  const labels = overlayLabels(curves);
  const naiveStroke: Stroke = { color: theme.guide, dash: [] };
  const lines = [
    ...curves.map((curve, place) => ({ ...curve, label: labels[place], stroke: strokeAt(place, theme) })),
    ...(naive ? [{ ...naive, label: naive.name, stroke: naiveStroke }] : []),
  ].filter((curve) => definedPoints(curve).length > 0);
  if (lines.length === 0) return "It is undefined at every horizon.";

  const all = lines.flatMap(definedPoints);
  const across = around(all.map(({ x }) => x));
  const [low, high] = around([reach, ...[...all, ...levels].map(({ y }) => y)]);
  const datasets = lines.map(({ points, stroke }) => ({
    ...stroked(points, stroke, theme),
    borderWidth: stroke === naiveStroke ? 1 : 2,
    pointRadius: points.length > MOST_DOTTED || stroke === naiveStroke ? 0 : 2.5,
    pointHoverRadius: 3.5,
    pointBorderWidth: 0,
  }));
  const valuesAt = (horizon: number) =>
    lines.flatMap((curve) =>
      definedPoints(curve).flatMap(({ x, y }) => (x === horizon ? `${curve.label}: ${format(y)}` : [])),
    );
  const guides = levels.length > 0 ? `, against the ${listed(levels.map(({ label }) => label))}` : "";
  return {
    summary: `${title}${guides}: ${summarizeCurves(lines, format)}`,
    note: [omission && `${omission}.`, overlay.note].filter(Boolean).join(" "),
    legend: [
      ...lines.map(({ stroke, label }): LegendEntry => [stroke, label]),
      ...levels.map(({ label }): LegendEntry => ["dashed", label]),
    ],
    aside: describeOverlaid(models.filter((_, place) => definedPoints(curves[place]).length > 0).length),
    config: {
      type: "scatter",
      data: { datasets: [...datasets, ...levels.map(({ y }) => line(level(across, y), "dashed", theme))] },
      options: {
        ...baseOptions(
          { title: "steps ahead", range: across, whole: true },
          { title: axis, range: [all.some(({ y }) => y < 0) ? low : Math.max(0, low), high] },
          theme,
        ),
        interaction: { mode: "nearest", axis: "x", intersect: false },
        plugins: {
          // A guide's ends lie beyond the horizons, and stand for the nearest.
          tooltip: tooltip(theme, ({ x }) => {
            const horizon = all.reduce((a, b) => (Math.abs(b.x - x) < Math.abs(a.x - x) ? b : a)).x;
            return [`Horizon ${horizon}`, ...valuesAt(horizon)];
          }),
        },
      },
    },
  };
}

interface Props {
  subject: Subject;
  horizons: Horizons;
}

export function HorizonErrorFigure({ subject, horizons, metric }: Props & { metric: MetricDescription }) {
  const theme = useTheme();
  const result = useMemo(() => {
    const { id, label, unit } = metric;
    const overlay = {
      title: `${label} by horizon`,
      axis: unit === "percent" ? `${label}, %` : label,
      curves: horizons.models.map((model) =>
        horizonCurve(model.name, model.horizons, ({ metrics }) => metrics[id]?.value),
      ),
      naive: horizonCurve("naive forecast", horizons.rows, ({ naive }) => naive?.[id]?.value),
      reach: 0,
      format: (value: number) => formatMetric(metric, value),
    };
    return draw(horizons, overlay, theme);
  }, [horizons, metric, theme]);
  return <FigureFrame plot="horizons" subject={subject} result={result} />;
}

export function HorizonCoverageFigure({ subject, horizons }: Props) {
  const theme = useTheme();
  const result = useMemo(() => {
    const withIntervals = horizons.models.filter(({ intervals }) => intervals?.length);
    const stated = new Set(withIntervals.map(statedLevel));
    const curves = horizons.models.map((model) => {
      const own = statedLevel(model);
      const name = stated.size > 1 && own !== undefined ? `${model.name} (${formatShare(own)})` : model.name;
      return horizonCurve(name, model.horizons, ({ metrics }) => 100 * (metrics.coverage?.value ?? NaN));
    });
    const overlay = {
      title: PLOT_TITLES.coverage,
      axis: "% of rows inside",
      curves,
      levels: [...stated].flatMap((share) =>
        share === undefined ? [] : { y: 100 * share, label: describeLevel(share) },
      ),
      note: stated.has(undefined) ? "The level is not stated." : undefined,
      reach: 100,
      format: (percent: number) => formatShare(percent / 100),
    };
    return draw(horizons, overlay, theme);
  }, [horizons, theme]);
  return <FigureFrame plot="coverage" subject={subject} result={result} />;
}
