import * as vscode from "vscode";
import type { Choices, Conventions } from "../core/choices";
import type { InputError, Outcome, Progress } from "../core/outcome";
import type { Answer, Query } from "../core/queries";
import { Engine } from "../engine/engine";
import type { ToView, ViewState } from "../protocol/messages";
import type { Source } from "../readers/source";
import type { ChoiceMemory } from "./choice-memory";
import { type Attempt, evaluateWithOldChoices } from "./outdated-choices";
import { conventionsFor } from "./settings";
import type { Snapshot, TableSource } from "./sources/table-source";

const STARTING: Progress = { stage: "Reading", fraction: 0 };
const PROGRESS_INTERVAL_MS = 100;

/** Counted over all evaluations, so that a view never takes a reopened source's outcome for one it has seen. */
let lastRevision = 0;

/** The state of one source, shared by every view of it. The latest request wins. */
export class Evaluation implements vscode.Disposable {
  private readonly changes = new vscode.EventEmitter<ToView>();
  /** Fires with the message that brings a view up to date. */
  readonly onDidChange = this.changes.event;

  private current: ViewState;
  /** What the user asked for. The state's choices lack any columns that the source has lost. */
  private wanted: Choices;
  private loaded: { version: string; engine: Engine } | undefined;
  /** The run under way, or the one whose report is showing. */
  private run: { inputs: string } | undefined;
  private latestRequest = 0;
  private lastProgressTime = 0;
  private readonly watcher: vscode.Disposable | undefined;

  constructor(
    readonly source: TableSource,
    private readonly workerPath: string,
    private readonly memory: ChoiceMemory,
  ) {
    const id = source.uri.toString();
    this.wanted = source.presets ?? memory.recall(id);
    this.watcher = source.watch?.(() => void this.refresh());
    this.current = {
      source: id,
      title: source.title,
      choices: this.wanted,
      progress: STARTING,
      revision: ++lastRevision,
    };
  }

  get state(): ViewState {
    return this.current;
  }

  /** Evaluates again, unless the source, the choices and the settings are all as they were. */
  refresh(): Promise<void> {
    return this.request({ justChosen: false });
  }

  /** Evaluates again whatever has changed, as the worker may have died since it made the report. */
  retry(): Promise<void> {
    // A kernel may have what it lacked when the content was loaded.
    if (this.current.outcome?.kind === "refusal") this.stop();
    this.run = undefined;
    return this.refresh();
  }

  async choose(choices: Choices): Promise<void> {
    this.wanted = choices;
    if (this.source.isLasting) void this.memory.remember(this.current.source, choices);
    await this.request({ justChosen: true });
  }

  cancel(): void {
    // The click may have crossed with the report on its way.
    if (!this.current.progress) return;
    this.stop();
    this.finish({ choices: this.wanted, outcome: { kind: "cancelled" } });
  }

  async query(query: Query): Promise<Answer | null> {
    const { revision } = this.current;
    const answer = (await this.loaded?.engine.query(query)) ?? null;
    return revision === this.current.revision ? answer : null;
  }

  dispose(): void {
    this.stop();
    this.watcher?.dispose();
    this.changes.dispose();
  }

  private async request({ justChosen }: { justChosen: boolean }): Promise<void> {
    const request = ++this.latestRequest;
    const snapshot = await this.source.snapshot().catch((error: Error) => error);
    if (request !== this.latestRequest) return;
    if (snapshot instanceof Error) {
      this.stop();
      return this.finish({ choices: this.wanted, outcome: { kind: "refusal", message: snapshot.message } });
    }
    const conventions = conventionsFor(this.source.uri);
    const inputs = JSON.stringify([snapshot.version, this.wanted, conventions]);
    if (inputs === this.run?.inputs) return;
    this.run = { inputs };
    await this.evaluate(snapshot, conventions, justChosen);
  }

  private async evaluate(snapshot: Snapshot, conventions: Conventions, justChosen: boolean): Promise<void> {
    const { run, wanted } = this;
    // Each cell of a notebook is a table of its own.
    const version = JSON.stringify([snapshot.version, wanted.cell]);
    const unchanged = version === this.loaded?.version;
    if (!unchanged) this.load(version, snapshot.content);
    // Numbers from an earlier version of the source must not stay on screen while the new one is read.
    this.update({ choices: wanted, progress: STARTING, outcome: unchanged ? this.current.outcome : undefined });

    const evaluateLoaded = async (choices: Choices): Promise<Outcome> =>
      run === this.run && this.loaded
        ? this.loaded.engine.evaluate(
            { ...choices, conventions },
            (progress) => run === this.run && this.advance(progress),
          )
        : { kind: "cancelled" };
    const evaluate = async (choices: Choices): Promise<Outcome> => {
      const outcome = await evaluateLoaded(choices);
      if (outcome.kind !== "refusal" || outcome.question?.kind !== "cut" || !snapshot.uncut) return outcome;
      const whole = await snapshot.uncut(outcome.question).catch((error: InputError) => error);
      if (whole instanceof Error) {
        return {
          ...outcome,
          message: `${outcome.message}\n${whole.message}`,
          question: whole.question ?? outcome.question,
        };
      }
      if (run === this.run) this.load(version, whole);
      return evaluateLoaded(choices);
    };
    const attempt =
      justChosen && unchanged
        ? { choices: wanted, outcome: await evaluate(wanted) }
        : await evaluateWithOldChoices(wanted, evaluate);
    if (run === this.run) this.finish(attempt);
  }

  private load(version: string, content: Source): void {
    this.loaded?.engine.dispose();
    this.loaded = { version, engine: new Engine(this.workerPath, content) };
  }

  private advance(progress: Progress): void {
    this.current = { ...this.current, progress };
    if (performance.now() - this.lastProgressTime < PROGRESS_INTERVAL_MS) return;
    this.lastProgressTime = performance.now();
    this.changes.fire({ type: "progress", progress });
  }

  private finish(attempt: Attempt): void {
    // Anything but a report is worth another try with the same inputs.
    if (attempt.outcome.kind !== "report") this.run = undefined;
    this.update({ ...attempt, progress: undefined, revision: ++lastRevision });
  }

  private update(change: Partial<ViewState>): void {
    this.current = { ...this.current, ...change };
    this.changes.fire({ type: "state", state: this.current });
  }

  private stop(): void {
    this.latestRequest++;
    this.run = undefined;
    this.loaded?.engine.dispose();
    this.loaded = undefined;
  }
}
