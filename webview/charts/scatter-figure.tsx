import { useMemo, useRef } from "preact/hooks";
import type { PlotWindow, ScatterPlot } from "../../src/core/queries";
import { OUTLIER_Z, UNUSUAL_Z } from "../../src/format/numbers";
import { PLOT_TITLES, summarizeScatter } from "../../src/format/plot-text";
import type { FlagRule } from "../flags";
import { useHost } from "../host/host";
import { useAnswer, type Subject } from "../host/use-answer";
import { useSaved } from "../host/use-saved";
import { PlotFrame, type LegendEntry } from "./plot-frame";
import { scatterConfig } from "./scatter-config";
import type { Theme } from "./theme";

const GUIDE_LEGENDS: Record<ScatterPlot, LegendEntry[]> = {
  residuals: [["curve", "trend"]],
  run: [["curve", "trend"]],
  fit: [
    ["guide", "perfect"],
    ["dashed", "mean"],
  ],
  standardized: [
    ["dashed", `±${UNUSUAL_Z}`],
    ["guide", `±${OUTLIER_Z}`],
  ],
};

interface Props {
  plot: ScatterPlot;
  subject: Subject;
  rule: FlagRule;
  theme: Theme;
}

/** The zoomed window, which holds only for the values that it was drawn on. */
function useZoom({ plot, subject: { model }, rule }: Props) {
  const values = JSON.stringify([model.name, model.actual, model.predicted, plot === "standardized" && rule.robust]);
  const [zoom, setZoom] = useSaved<{ values: string; window?: PlotWindow }>(`zoom.${plot}`, { values });
  return [
    zoom.values === values ? zoom.window : undefined,
    (window?: PlotWindow) => setZoom({ values, window }),
  ] as const;
}

export function ScatterFigure(props: Props) {
  const { plot, subject, rule, theme } = props;
  const host = useHost();
  const [window, zoomTo] = useZoom(props);
  // The zoom plugin holds on to the first handler that it is given.
  const latestZoomTo = useRef(zoomTo);
  latestZoomTo.current = zoomTo;

  const reply = useAnswer(subject, { kind: "scatter", model: subject.index, plot, robust: rule.robust, window });
  const drawing = useMemo(
    () =>
      reply && {
        summary: summarizeScatter(plot, reply.answer, reply.model),
        config: scatterConfig(reply, rule.threshold, theme, {
          onZoom: (next) => latestZoomTo.current(next),
          onPick: (place) => host.send({ type: "reveal", place }),
        }),
      },
    [reply, rule.threshold, theme],
  );

  // The first plot explains the shading for all.
  const shading: LegendEntry[] = plot === "residuals" && reply?.answer.density ? [["density", "other rows"]] : [];

  return (
    <PlotFrame plot={plot} drawing={drawing} legend={[...GUIDE_LEGENDS[plot], ...shading]}>
      {reply?.answer.rows === 0 && (
        <p class="plot-empty">
          {reply.query.window ? "No rows here." : "The residuals do not vary, so there is no z."}
        </p>
      )}
      {window && (
        <button class="reset-zoom" aria-label={`Reset zoom: ${PLOT_TITLES[plot]}`} onClick={() => zoomTo()}>
          Reset zoom
        </button>
      )}
    </PlotFrame>
  );
}
