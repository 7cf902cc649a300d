import type { Chart } from "chart.js";
import { useMemo, useRef } from "preact/hooks";
import type { PlotWindow } from "../../src/core/queries";
import type { RowPlace } from "../../src/core/report";
import type { Plot } from "../../src/format/plot-text";
import { useHost } from "../host/host";
import type { Subject } from "../host/use-answer";
import { useSaved } from "../host/use-saved";
import { faded, type Theme } from "./theme";

export interface PlotHandlers {
  onZoom: (window: PlotWindow) => void;
  onPick: (place: RowPlace) => void;
}

interface Interaction {
  window?: PlotWindow;
  /** Present while zoomed. */
  resetZoom?: () => void;
  /** The same at every render, as the zoom plugin holds on to the first handler that it is given. */
  handlers: PlotHandlers;
}

/** A zoom holds only for the values that it was made on: the subject's, and any that `variant` stands for. */
export function useInteraction(plot: Plot, { model, columns }: Subject, variant: unknown): Interaction {
  const host = useHost();
  const values = JSON.stringify([model.name, model.actual, model.predicted, model.rows, columns.order, variant]);
  const [zoom, setZoom] = useSaved<{ values: string; window?: PlotWindow }>(`zoom.${plot}`, { values });
  const zoomTo = (window?: PlotWindow) => setZoom({ values, window });
  const latestZoomTo = useRef(zoomTo);
  latestZoomTo.current = zoomTo;

  const handlers = useMemo<PlotHandlers>(
    () => ({ onZoom: (next) => latestZoomTo.current(next), onPick: (place) => host.send({ type: "reveal", place }) }),
    [host],
  );
  const window = zoom.values === values ? zoom.window : undefined;
  return { window, resetZoom: window && (() => zoomTo()), handlers };
}

export function zoomOptions(mode: "x" | "xy", theme: Theme, onZoom: PlotHandlers["onZoom"]) {
  return {
    zoom: {
      mode,
      wheel: { enabled: true, modifierKey: "ctrl" as const },
      drag: {
        enabled: true,
        threshold: 8,
        backgroundColor: faded(theme.point, 0.15),
        borderColor: theme.point,
        borderWidth: 1,
      },
      // Shift-drag selects.
      onZoomStart: ({ event }: { event: Event }) => !(event as MouseEvent).shiftKey,
      onZoomComplete({ chart }: { chart: Chart }) {
        const { x, y } = chart.scales;
        if (x.min < x.max && y.min < y.max) onZoom({ x: [x.min, x.max], y: [y.min, y.max] });
      },
    },
  };
}
