import type { Chart } from "chart.js";
import { useMemo, useRef } from "preact/hooks";
import type { PlotWindow } from "../../src/core/report/queries";
import type { RowPlace } from "../../src/core/report/row-place";
import type { Plot } from "../../src/format/plot-text";
import { useHost } from "../host/host";
import type { Subject } from "../host/use-answer";
import { useSaved } from "../host/use-saved";
import { faded, type Theme } from "./theme";

export interface PlotHandlers {
  onZoom: (window: PlotWindow) => void;
  onPick: (place: RowPlace) => void;
}

export interface Zoom {
  reset: () => void;
  /** Whether it was made on an earlier report, whose rows may have lain elsewhere. */
  isInherited: boolean;
}

interface Interaction {
  window?: PlotWindow;
  /** Present while zoomed. */
  zoom?: Zoom;
  /** The same at every render, as the zoom plugin holds on to the first handler that it is given. */
  handlers: PlotHandlers;
}

/** A zoom holds only for the values that it was made on: the subject's, and any that `variant` stands for. */
export function useInteraction(plot: Plot, { identity, revision }: Subject, variant: unknown): Interaction {
  const host = useHost();
  const values = JSON.stringify([identity, variant]);
  const [saved, save] = useSaved<{ values: string; revision?: number; window?: PlotWindow }>(`zoom.${plot}`, {
    values,
  });
  const zoomTo = (window?: PlotWindow) => save({ values, revision, window });
  const latestZoomTo = useRef(zoomTo);
  latestZoomTo.current = zoomTo;

  const handlers = useMemo<PlotHandlers>(
    () => ({ onZoom: (next) => latestZoomTo.current(next), onPick: (place) => host.send({ type: "reveal", place }) }),
    [host],
  );
  const window = saved.values === values ? saved.window : undefined;
  return { window, zoom: window && { reset: () => zoomTo(), isInherited: saved.revision !== revision }, handlers };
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
