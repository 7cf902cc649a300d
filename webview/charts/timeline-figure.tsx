import { useCallback } from "preact/hooks";
import type { Timeline } from "../../src/core/report/queries";
import { describeForecastsDrawn, describeMeans, summarizeTimeline } from "../../src/format/diagnostic-text";
import { capitalized, counted, formatNumber, placeText } from "../../src/format/numbers";
import { axisTitles, describeValues, formatCoordinate, fromTo } from "../../src/format/plot-text";
import { Dropdown } from "../controls/dropdown";
import { Field } from "../controls/field";
import type { Reply, Subject } from "../host/use-answer";
import { useSaved } from "../host/use-saved";
import { around, baseOptions, CROWD, line, stroked, tooltip } from "./chart-parts";
import { Figure, NO_ROWS, type Blank, type Drawing } from "./figure";
import { useInteraction, zoomOptions, type PlotHandlers } from "./interaction";
import type { LegendEntry } from "./legend";
import { faded, type Theme } from "./theme";

type Row = Timeline["points"][number];
type Mean = NonNullable<Timeline["means"]>["points"][number];
type Step = Pick<Row, "x" | "actual" | "predicted" | "lower" | "upper">;

/** A missing bound leaves a gap. */
function trace(steps: Step[], value: "actual" | "predicted" | "lower" | "upper") {
  return steps.map((step) => ({ x: step.x, y: step[value] ?? NaN }));
}

function band(steps: Step[], theme: Theme) {
  const edge = (bound: "lower" | "upper") => ({ ...line(trace(steps, bound), "guide", theme), borderWidth: 0 });
  return [edge("lower"), { ...edge("upper"), fill: "-1", backgroundColor: faded(theme.point, 0.25) }];
}

function describeMean({ rows, actual, predicted }: Mean): string[] {
  return [counted(rows, "row"), `Mean actual: ${formatNumber(actual)}`, `Mean predicted: ${formatNumber(predicted)}`];
}

function describeRow(step: Row): string[] {
  const { lower, upper } = step;
  const bounds = lower === undefined || upper === undefined ? [] : [`Interval: ${fromTo([lower, upper])}`];
  return [capitalized(placeText(step)), ...describeValues(step), ...bounds];
}

function drawTimeline(reply: Reply<"timeline">, theme: Theme, { onZoom, onPick }: PlotHandlers): Drawing | Blank {
  const { query, answer, model, columns } = reply;
  const { points: rows, means, series, xIsTime } = answer;
  const steps: Step[] = means?.points ?? rows;
  const [low, high] = query.window ?? [-Infinity, Infinity];
  // The steps next to a zoomed window come too, even when all lie to one side of it.
  if (!steps.some(({ x }) => x >= low) || !steps.some(({ x }) => x <= high)) return NO_ROWS;
  const titles = axisTitles("timeline", model, { along: columns.order, names: columns.all });
  // Crowded lines fill the plot, and the upper one would hide the lower.
  const strokes = {
    actual: { color: theme.curve, dash: [] },
    predicted: { color: faded(theme.point, steps.length > CROWD ? 0.5 : 1), dash: [4, 2] },
  };
  const lines = (["predicted", "actual"] as const).map((value) => ({
    ...stroked(trace(steps, value), strokes[value], theme),
    borderWidth: value === "actual" ? 1 : 1.5,
    // A lone step makes no line.
    pointRadius: steps.length === 1 ? 3 : 0,
    pointHoverRadius: 3,
  }));
  const datasets = [...lines, ...(steps.some(({ lower }) => lower !== undefined) ? band(steps, theme) : [])];
  const bandLegend: LegendEntry[] = datasets.length > lines.length ? [["band", "interval"]] : [];
  const heights = datasets.flatMap(({ data }) => data.map(({ y }) => y)).filter(Number.isFinite);
  const span = query.window ?? around(steps.map(({ x }) => x));
  return {
    summary: summarizeTimeline(answer, titles, query.horizon),
    note: means && describeMeans(means),
    legend: [[strokes.actual, "actual"], [strokes.predicted, "predicted"], ...bandLegend],
    aside: [
      series && `Only ${columns.series} = ${series.shown} is drawn.`,
      describeForecastsDrawn(answer, query.horizon),
    ]
      .filter(Boolean)
      .join(" "),
    config: {
      type: "scatter",
      data: { datasets },
      options: {
        ...baseOptions(
          { title: titles.x, range: span, time: xIsTime, whole: columns.order === undefined },
          { title: titles.y, range: around(heights) },
          theme,
        ),
        interaction: { mode: "index", intersect: false },
        onClick: (_, [hit]) => hit && !means && onPick(rows[hit.index]),
        plugins: {
          tooltip: tooltip(theme, ({ x }, at) => [
            `${titles.x}: ${formatCoordinate(x, xIsTime)}`,
            ...(means ? describeMean(means.points[at]) : describeRow(rows[at])),
          ]),
          zoom: zoomOptions("x", theme, onZoom),
        },
      },
    },
  };
}

export function TimelineFigure({ subject }: { subject: Subject }) {
  const [chosen, setChosen] = useSaved<{ scope: string; series: string } | null>("timelineSeries", null);
  // Another model, series column or filter may lack the series that was chosen.
  const scope = JSON.stringify([subject.columns.series, subject.model.rows]);
  const series = chosen?.scope === scope ? chosen.series : undefined;
  const [ahead, setAhead] = useSaved<{ scope: string; horizon?: number } | null>("timelineHorizon", null);
  const horizonScope = JSON.stringify([scope, subject.model.name, subject.columns.cutoff, subject.columns.horizon]);
  const horizon = ahead?.scope === horizonScope ? ahead.horizon : undefined;
  const { window, zoom, handlers } = useInteraction("timeline", subject, series);
  const draw = useCallback(
    (reply: Reply<"timeline">, theme: Theme) => drawTimeline(reply, theme, handlers),
    [handlers],
  );
  const selectors = ({ answer: { series: labels, horizons = [] } }: Reply<"timeline">) => (
    <>
      {labels && (
        <Dropdown
          label="Series shown"
          options={labels.all}
          selected={labels.all.indexOf(labels.shown)}
          onSelect={(index) => setChosen({ scope, series: labels.all[index] })}
        />
      )}
      {horizons.length > 0 && (
        <HorizonSelector
          horizons={horizons}
          selected={horizon}
          onSelect={(next) => setAhead({ scope: horizonScope, horizon: next })}
        />
      )}
    </>
  );
  const query = { kind: "timeline", model: subject.index, series, horizon, window: window?.x } as const;
  return <Figure plot="timeline" subject={subject} query={query} draw={draw} controls={selectors} zoom={zoom} />;
}

interface HorizonProps {
  horizons: number[];
  /** Undefined stands for each time's latest forecast. */
  selected: number | undefined;
  onSelect: (horizon: number | undefined) => void;
}

function HorizonSelector({ horizons, selected, onSelect }: HorizonProps) {
  // This series may lack the horizon that was chosen for another.
  const options = [...new Set([undefined, ...horizons, selected])];
  return (
    <Field caption="Horizon">
      <Dropdown
        label="Horizon shown"
        options={options.map((horizon) => String(horizon ?? "latest"))}
        selected={options.indexOf(selected)}
        onSelect={(index) => onSelect(options[index])}
      />
    </Field>
  );
}
