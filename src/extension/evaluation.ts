import * as vscode from "vscode";
import type { Choices } from "../core/choices";
import type { Outcome, Progress } from "../core/outcome";
import type { Answer, Ask, Query, QueryKind } from "../core/queries";
import type { ToView, ViewState } from "../protocol/messages";
import type { ChoiceMemory } from "./choice-memory";
import { LoadedVersion, versionId } from "./loaded-version";
import { type Attempt, evaluateWithOldChoices, withNote } from "./outdated-choices";
import { ScoreHistory } from "./score-history";
import { conventionsFor } from "./settings";
import type { Snapshot, TableSource } from "./sources/table-source";

const STARTING: Progress = { stage: "Reading", fraction: 0 };
const PROGRESS_INTERVAL_MS = 100;
const ROWS_PUT_BACK =
  "The rows that were left out are back in, as this version of the table may number them otherwise.";

/** Counted over all evaluations, so that a view never takes a reopened source's outcome for one it has seen. */
let lastRevision = 0;

/** One go at an outcome. It lapses when `Evaluation.run` is another. */
interface Run {
  inputs?: string;
}

/** The state of one source, shared by every view of it. The latest request wins. */
export class Evaluation implements vscode.Disposable {
  private readonly changes = new vscode.EventEmitter<ToView>();
  /** Fires with the message that brings a view up to date. */
  readonly onDidChange = this.changes.event;

  private current: ViewState;
  /** What the user asked for. The state's choices lack any columns that the source has lost. */
  private wanted: Choices;
  /** The version whose rows `wanted.leaveOut` numbers. */
  private chosenOn: string | undefined;
  private loaded: LoadedVersion | undefined;
  /** The version of a file whose report is showing, held until a newer one proves to have a report too. */
  private lastGood: LoadedVersion | undefined;
  /** What `lastGood` was last asked, while that is what its report answers. */
  private settled: { inputs: string; choices: Choices } | undefined;
  /** The run under way, or the one whose report is showing. */
  private run: Run | undefined;
  private latestRequest = 0;
  private lastProgressTime = 0;
  private readonly history = new ScoreHistory();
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
      canTakeTruth: source.files?.length === 1,
      rowTarget: source.rowTarget,
    };
  }

  get state(): ViewState {
    return this.current;
  }

  /** Evaluates again, unless the source, the choices and the settings are all as they were. */
  refresh(): Promise<void> {
    return this.request({ justChosen: false });
  }

  /** Evaluates the source as it is, whatever has changed: the worker may have died since it made the report. */
  retry(): Promise<void> {
    // A kernel may have what it lacked when the content was loaded.
    if (this.current.outcome?.kind === "refusal" || this.current.staleBecause) this.stop();
    this.run = undefined;
    return this.refresh();
  }

  /** `version` is that of the report on which the choices were made. */
  async choose(choices: Choices, version = this.current.version): Promise<void> {
    this.wanted = choices;
    this.chosenOn = version;
    // A file is opened for its own predictions, so nothing about a fit is remembered.
    if (this.source.isLasting && !choices.fit)
      void this.memory.remember(this.current.source, { ...choices, leaveOut: undefined, baseline: undefined });
    await this.request({ justChosen: true });
  }

  /** Scores a linear model in place of the table's own predictions. With no target yet, the fit asks for one. */
  async startFitting(): Promise<void> {
    if (!this.wanted.fit) await this.choose({ ...this.wanted, fit: {} });
  }

  async stopFitting(): Promise<void> {
    if (this.wanted.fit) await this.choose({ ...this.wanted, fit: undefined });
  }

  selectModel(model: string): void {
    this.update({ model });
  }

  cancel(): void {
    // The click may have crossed with the report on its way.
    if (!this.current.progress) return;
    if (this.lastGood && this.loaded && this.loaded !== this.lastGood) {
      this.latestRequest++;
      return void this.fallBack(this.lastGood, "Reading the new version was cancelled.");
    }
    this.stop();
    this.finish({ choices: this.wanted, outcome: { kind: "cancelled" } });
  }

  async query<Kind extends QueryKind>(query: Query<Kind>): Promise<Answer<Kind> | null> {
    const { revision } = this.current;
    const answer = (await (this.lastGood ?? this.loaded)?.query(query)) ?? null;
    return revision === this.current.revision ? answer : null;
  }

  /** Asks about the report as it is now, and answers null once another has replaced it, so that two are never mixed. */
  askerForReport(): Ask {
    const { revision } = this.current;
    return async (query) => (revision === this.current.revision ? this.query(query) : null);
  }

  /** Whether the source, unsaved edits and all, is still what the report is of. */
  async isUpToDate(): Promise<boolean> {
    const snapshot = await this.source.snapshot().catch(() => undefined);
    return snapshot !== undefined && versionId(snapshot, this.wanted) === this.current.version;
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
    const { lastGood } = this;
    if (snapshot instanceof Error) return lastGood ? this.fallBack(lastGood, snapshot.message) : this.refuse(snapshot);
    const unfinished = lastGood?.unfinishedLineIn(snapshot);
    if (lastGood && unfinished) return this.fallBack(lastGood, unfinished);
    if (this.inputs(snapshot.version) !== this.run?.inputs) await this.evaluate(snapshot, justChosen);
  }

  private inputs(version: string): string {
    return JSON.stringify([version, this.wanted, this.conventions]);
  }

  private get conventions() {
    return conventionsFor(this.source.files?.[0] ?? this.source.uri);
  }

  private async evaluate(snapshot: Snapshot, justChosen: boolean): Promise<void> {
    const run = (this.run = { inputs: this.inputs(snapshot.version) });
    const id = versionId(snapshot, this.wanted);
    const known = [this.loaded, this.lastGood].find((version) => version?.id === id);
    const version = known ?? new LoadedVersion(id, snapshot, this.workerPath);
    this.load(version);
    // Only a file's report stays on screen, dimmed, while another version is read.
    const outcome = known || this.lastGood ? this.current.outcome : undefined;
    this.update({ choices: this.wanted, progress: STARTING, outcome });

    const attempt = await this.attempt(version, run, justChosen && known !== undefined);
    if (run !== this.run) return;
    if (attempt.outcome.kind === "refusal" && this.lastGood && this.lastGood !== version) {
      return this.fallBack(this.lastGood, attempt.outcome.message);
    }
    if (this.lastGood !== version) this.lastGood?.dispose();
    const mayBeRewritten = this.source.files !== undefined && this.source.isLasting;
    this.lastGood = attempt.outcome.kind === "report" && mayBeRewritten ? version : undefined;
    if (this.wanted.leaveOut && !attempt.choices.leaveOut) {
      this.wanted = { ...this.wanted, leaveOut: undefined };
      run.inputs = this.inputs(snapshot.version);
    }
    this.finish(attempt);
  }

  /** Choices that were not made on this very version may name rows and columns that it no longer has. */
  private async attempt(version: LoadedVersion, run: Run, areChoicesFresh: boolean): Promise<Attempt> {
    const { conventions, wanted } = this;
    if (version === this.lastGood) this.settled = undefined;
    const evaluate = (choices: Choices): Promise<Outcome> =>
      version.evaluate(
        { ...choices, conventions },
        () => run === this.run,
        (progress) => this.advance(progress),
      );
    if (wanted.leaveOut && this.chosenOn !== version.id) {
      return withNote(await evaluateWithOldChoices({ ...wanted, leaveOut: undefined }, evaluate), ROWS_PUT_BACK);
    }
    return areChoicesFresh
      ? { choices: wanted, outcome: await evaluate(wanted) }
      : evaluateWithOldChoices(wanted, evaluate);
  }

  /** Stays with an earlier version, whose columns are still in memory, and says why. */
  private async fallBack(version: LoadedVersion, cause: string): Promise<void> {
    const run: Run = (this.run = {});
    this.load(version);
    // Evaluating again may need columns that were never read, so it is done only for new choices.
    if (this.settled?.inputs === this.inputs(version.id)) {
      return this.update({ choices: this.settled.choices, progress: undefined, staleBecause: cause });
    }
    this.update({ choices: this.wanted, progress: STARTING, staleBecause: cause });
    const attempt = await this.attempt(version, run, false);
    if (run !== this.run) return;
    if (attempt.outcome.kind === "report") this.finish(attempt, cause);
    else this.refuse({ message: cause });
  }

  private load(version: LoadedVersion): void {
    if (this.loaded !== version && this.loaded !== this.lastGood) this.loaded?.dispose();
    this.loaded = version;
  }

  private advance(progress: Progress): void {
    this.current = { ...this.current, progress };
    if (performance.now() - this.lastProgressTime < PROGRESS_INTERVAL_MS) return;
    this.lastProgressTime = performance.now();
    this.changes.fire({ type: "progress", progress });
  }

  private refuse({ message }: { message: string }): void {
    this.stop();
    this.finish({ choices: this.wanted, outcome: { kind: "refusal", message } });
  }

  private finish({ choices, outcome }: Attempt, staleBecause?: string): void {
    const version = this.loaded?.id;
    const previous =
      outcome.kind === "report" && version ? this.history.add(version, choices, outcome.report) : undefined;
    this.settled = this.lastGood && { inputs: this.inputs(this.lastGood.id), choices };
    // Anything but a report is worth another try with the same inputs.
    if (outcome.kind !== "report") this.run = undefined;
    this.update({ choices, outcome, version, previous, staleBecause, progress: undefined, revision: ++lastRevision });
  }

  private update(change: Partial<ViewState>): void {
    this.current = { ...this.current, ...change };
    this.changes.fire({ type: "state", state: this.current });
  }

  private stop(): void {
    this.latestRequest++;
    this.run = undefined;
    this.loaded?.dispose();
    this.lastGood?.dispose();
    this.loaded = this.lastGood = undefined;
  }
}
