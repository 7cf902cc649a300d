import type { Progress } from "../core/report/outcome";
import type { ToView, ViewState } from "../protocol/messages";

const PROGRESS_INTERVAL_MS = 100;

/** Counted over all sources, so that a view never takes a reopened source's outcome for one it has seen. */
let lastRevision = 0;

/** What the views of one source show, and the messages that keep them up to date. */
export class PublishedState {
  private readonly listeners = new Set<(message: ToView) => void>();
  private lastProgressTime = 0;
  value: ViewState;

  constructor(first: Omit<ViewState, "revision">) {
    this.value = { ...first, revision: ++lastRevision };
  }

  onDidChange(listener: (message: ToView) => void): { dispose(): void } {
    this.listeners.add(listener);
    return { dispose: () => void this.listeners.delete(listener) };
  }

  /** Sends nothing when nothing changes, as is usual while someone types. */
  update(change: Partial<ViewState>): void {
    if (Object.entries(change).every(([key, value]) => this.value[key as keyof ViewState] === value)) return;
    this.value = { ...this.value, ...change };
    this.send({ type: "state", state: this.value });
  }

  /** A new outcome, which makes the answers to earlier queries stale. */
  conclude(change: Partial<ViewState>): void {
    const lapsed = { progress: undefined, previous: undefined, staleBecause: undefined, rejected: undefined };
    this.update({ ...lapsed, ...change, revision: ++lastRevision });
  }

  advance(progress: Progress): void {
    this.value = { ...this.value, progress };
    if (performance.now() - this.lastProgressTime < PROGRESS_INTERVAL_MS) return;
    this.lastProgressTime = performance.now();
    this.send({ type: "progress", progress });
  }

  dispose(): void {
    this.listeners.clear();
  }

  private send(message: ToView): void {
    for (const listener of [...this.listeners]) listener(message);
  }
}
