import type { ComponentChildren } from "preact";
import { useCallback } from "preact/hooks";
import type { ScatterPlot } from "../../src/core/report/queries";
import { flagOf, type FlagRule } from "../../src/format/flags";
import { counted, OUTLIER_Z, UNUSUAL_Z } from "../../src/format/numbers";
import { axisTitles, summarizeScatter } from "../../src/format/plot-text";
import { describeZScale } from "../../src/format/series-text";
import type { Reply, Subject } from "../host/use-answer";
import { useSelection, type Selection } from "../selection/selection";
import { Figure, NO_ROWS, NO_Z, type Blank, type Drawing } from "./figure";
import { useInteraction, type PlotHandlers } from "./interaction";
import type { LegendEntry } from "./legend";
import { scatterConfig } from "./scatter-config";
import type { Theme } from "./theme";

const TREND: LegendEntry[] = [["curve", "trend"]];

const GUIDE_LEGENDS: Record<ScatterPlot, LegendEntry[]> = {
  residuals: TREND,
  run: TREND,
  feature: TREND,
  fit: [
    ["guide", "perfect"],
    ["dashed", "mean"],
  ],
  standardized: [
    ["dashed", `±${UNUSUAL_Z}`],
    ["guide", `±${OUTLIER_Z}`],
  ],
};

function explainMarks({ query, answer }: Reply<"scatter">, threshold: number): string {
  const flags = new Set(answer.points.map(({ z }) => flagOf(z, threshold)));
  const z = query.robust ? "robust |z|" : "|z|";
  return [
    flags.has("unusual") && `Triangles: ${z} > ${threshold}.`,
    flags.has("outlier") && `Diamonds: ${z} > ${Math.max(threshold, OUTLIER_Z)}.`,
  ]
    .filter(Boolean)
    .join(" ");
}

function drawScatter(
  reply: Reply<"scatter">,
  threshold: number,
  theme: Theme,
  handlers: PlotHandlers,
  selection: Selection | undefined,
): Drawing | Blank {
  const { query, answer, model, columns } = reply;
  const { plot, robust } = query;
  if (answer.rows === 0) return plot === "standardized" && !query.window ? NO_Z : NO_ROWS;
  const titles = axisTitles(plot, model, { robust, along: query.column ?? columns.order, names: columns.all });
  // The first such plot of a tab explains the shading for all.
  const explainsShading = answer.density && (plot === "residuals" || plot === "feature");
  const guides = GUIDE_LEGENDS[plot] === TREND && answer.trend.length === 0 ? [] : GUIDE_LEGENDS[plot];
  const selected = answer.points.filter(({ row }) => selection?.rows.has(row)).length;
  return {
    config: scatterConfig(reply, titles, threshold, theme, handlers, selection),
    summary: summarizeScatter(plot, answer, titles) + (selected > 0 ? ` ${counted(selected, "row")} selected.` : ""),
    legend: explainsShading ? [...guides, ["density", "other rows"]] : guides,
    note: plot === "standardized" ? describeZScale(model) : undefined,
    aside: explainMarks(reply, threshold),
  };
}

interface Props {
  plot: ScatterPlot;
  subject: Subject;
  rule: FlagRule;
  /** For the `feature` plot. */
  column?: string;
  controls?: ComponentChildren;
}

export function ScatterFigure({ plot, subject, rule: { robust, threshold }, column, controls }: Props) {
  const { window, zoom, handlers } = useInteraction(plot, subject, plot === "standardized" ? robust : column);
  const selection = useSelection();
  const include = selection?.rows.size ? [...selection.rows] : undefined;
  const draw = useCallback(
    (reply: Reply<"scatter">, theme: Theme) => drawScatter(reply, threshold, theme, handlers, selection),
    [threshold, handlers, selection],
  );
  const query = { kind: "scatter", model: subject.index, plot, robust, window, column, include } as const;
  return <Figure plot={plot} subject={subject} query={query} draw={draw} controls={() => controls} zoom={zoom} />;
}
