import type { Exhibit } from "../../src/core/report/report";
import type { TabId } from "./tab";

/** Where each view that a finding can point to is, and the words of a link to it. */
export const EXHIBITS: Record<Exhibit, { tab: TabId; link: string }> = {
  residuals: { tab: "overview", link: "See the residuals" },
  fit: { tab: "overview", link: "See the fit" },
  run: { tab: "overview", link: "See the residuals in order" },
  standardized: { tab: "overview", link: "See the standardized residuals" },
  qq: { tab: "diagnostics", link: "See the Q–Q plot" },
  autocorrelation: { tab: "diagnostics", link: "See the autocorrelation" },
  timeline: { tab: "diagnostics", link: "See the timeline" },
  segments: { tab: "segments", link: "See the segments" },
  coefficients: { tab: "fit", link: "See the coefficients" },
  metrics: { tab: "metrics", link: "See the metrics" },
};

/** Gives the view the focus, which the stylesheet outlines and a screen reader follows. */
export function spotlight(exhibit: Exhibit): void {
  const view = document.querySelector<HTMLElement>(`[data-exhibit="${exhibit}"]`);
  if (!view) return;
  view.tabIndex = -1;
  view.addEventListener("blur", () => view.removeAttribute("tabindex"), { once: true });
  view.focus({ preventScroll: true });
  view.scrollIntoView({ block: view.offsetHeight < window.innerHeight / 2 ? "nearest" : "start" });
}
