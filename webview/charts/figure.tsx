import type { ComponentChildren } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import type { Query, QueryKind } from "../../src/core/report/queries";
import { PLOT_TITLES, type Plot } from "../../src/format/plot-text";
import { Unanswered } from "../controls/unanswered";
import { useAnswer, type Reply, type Subject } from "../host/use-answer";
import { ChartCanvas, type PlotConfig } from "./chart-canvas";
import type { Zoom } from "./interaction";
import { Legend, type LegendEntry } from "./legend";
import { useTheme, type Theme } from "./theme";

export interface Drawing {
  config: PlotConfig;
  /** The plot in words, for screen readers. */
  summary: string;
  legend: LegendEntry[];
  /** How to read the plot, shown beside its title. */
  note?: string;
  /** What a picture of the plot must say, as the page around it is not there to say it. */
  aside?: string;
}

/** Why there is nothing to draw. */
export type Blank = string;

export const NO_Z: Blank = "The residuals do not vary, so there is no z.";
export const NO_ROWS: Blank = "No rows here.";

interface Props<Kind extends QueryKind> {
  plot: Plot;
  subject: Subject;
  query: Query<Kind> & { kind: Kind };
  /** A new function draws the plot again. */
  draw: (reply: Reply<Kind>, theme: Theme) => Drawing | Blank;
  /** Shown beside the title. */
  controls?: (reply: Reply<Kind>) => ComponentChildren;
  zoom?: Zoom;
}

/** Asks one query, and draws its answer. */
export function Figure<Kind extends QueryKind>({ plot, subject, query, draw, controls, zoom }: Props<Kind>) {
  const theme = useTheme();
  const reply = useAnswer<Kind>(subject, query);
  const result = useMemo(() => (reply ? draw(reply, theme) : undefined), [reply, theme, draw]);
  useLayoutEffect(() => {
    if (zoom?.isInherited && result === NO_ROWS) zoom.reset();
  }, [reply]);
  return (
    <FigureFrame
      plot={plot}
      subject={subject}
      result={reply === null ? null : result}
      controls={reply && controls?.(reply)}
      zoom={zoom}
    />
  );
}

interface FrameProps {
  plot: Plot;
  subject: Subject;
  /** Undefined while it is awaited, and null if it will not come. */
  result: Drawing | Blank | null | undefined;
  controls?: ComponentChildren;
  zoom?: Zoom;
}

/** A drawing under its title and legend. */
export function FigureFrame({ plot, subject, result, controls, zoom }: FrameProps) {
  const drawing = typeof result === "string" ? undefined : result;
  return (
    <figure class="plot" data-exhibit={plot}>
      <figcaption>
        <h3>{PLOT_TITLES[plot]}</h3>
        {controls}
        {drawing?.note && <span class="plot-note">{drawing.note}</span>}
        {drawing && <Legend entries={drawing.legend} />}
      </figcaption>
      <div class="plot-area">
        {drawing && <ChartCanvas plot={plot} config={drawing.config} summary={drawing.summary} />}
        {typeof result === "string" && <p class="plot-empty">{result}</p>}
        {result === null && <Unanswered />}
        {zoom && (
          <button class="reset-zoom" aria-label={`Reset zoom: ${PLOT_TITLES[plot]}`} onClick={zoom.reset}>
            Reset zoom
          </button>
        )}
      </div>
      {subject.caption && (
        <p class="plot-source">{[subject.caption, drawing?.aside, zoom && "Zoomed in."].filter(Boolean).join(" ")}</p>
      )}
    </figure>
  );
}
