import type { Choices, Conventions } from "../core/choices/choices";
import type { Progress } from "../core/report/outcome";
import type { Answer, Ask, Query, QueryKind } from "../core/report/queries";
import type { ToView, ViewState } from "../protocol/messages";
import { LoadedVersion, type Inheritance, type StartEngine } from "./loaded-version";
import type { Attempt } from "./outdated-choices";
import { PublishedState } from "./published-state";
import { ScoreHistory } from "./score-history";
import type { LiveSource, Look } from "./source";

/** What an evaluation needs of the program around it. */
export interface Surroundings {
  startEngine: StartEngine;
  conventions(): Conventions;
  /** The choices to start from. */
  choices: Choices;
  remember(choices: Choices): void;
}

/** A look that shows a version to be what the source holds, or the cause of its being earlier. */
type Standing = Look | string;

/** The report on screen. Its version is held until a newer one proves to have a report too. */
interface Shown {
  version: LoadedVersion;
  wanted: Choices;
  /** Those of the wanted choices that applied. */
  choices: Choices;
}

/** One go at an outcome: reading a version, or evaluating one. */
interface Run {
  controller: AbortController;
  version?: LoadedVersion;
  /** Tells a request for the same work, which need not start it again. */
  job: string;
  standing: Standing;
}

const STARTING: Progress = { stage: "Reading", fraction: 0 };

/**
 * The state of one source, shared by every view of it. Its report is of what the source holds, or is marked as
 * earlier with the cause. The latest request wins.
 */
export class Evaluation<Source extends LiveSource = LiveSource> {
  private readonly published: PublishedState;
  private readonly history = new ScoreHistory();
  private readonly watcher;
  /** What the user asked for. The state's choices lack any columns that the source has lost. */
  private wanted: Choices;
  /** The version whose rows `wanted.leaveOut` numbers. */
  private chosenOn: string | undefined;
  private shown: Shown | undefined;
  /** Another version, which is being tried or whose refusal is showing. */
  private candidate: LoadedVersion | undefined;
  private inheritance: Inheritance | undefined;
  /** Why the last choice was taken back, until a report says so. */
  private rejected: string | undefined;
  private remembered: Choices;
  private run: Run | undefined;
  private latestRequest = 0;
  /** A change that the source asked not to follow, and that no request has seen. */
  private hold: { because: string } | undefined;

  constructor(
    readonly source: Source,
    private readonly surroundings: Surroundings,
  ) {
    const { id, title, canTakeTruth, rowTarget } = source;
    const { choices } = surroundings;
    this.wanted = this.remembered = choices;
    this.published = new PublishedState({ source: id, title, choices, progress: STARTING, canTakeTruth, rowTarget });
    this.watcher = source.watch((holdBecause) => {
      if (holdBecause === undefined) return void this.refresh();
      this.hold = { because: holdBecause };
      void this.markIfEarlier();
    });
  }

  get state(): ViewState {
    return this.published.value;
  }

  /** The roles that the report took from the version before, and that a fresh guess would not give. */
  get keptRoles(): Choices {
    return this.inheritance?.trace.kept ?? {};
  }

  onDidChange(listener: (message: ToView) => void): { dispose(): void } {
    return this.published.onDidChange(listener);
  }

  /** Evaluates again, unless the source, the choices and the settings are all as they were. */
  async refresh(isAsking = false): Promise<void> {
    const request = ++this.latestRequest;
    this.hold = undefined;
    const look = await this.source.look(isAsking).catch((error: Error) => error);
    if (request !== this.latestRequest) return;
    await (look instanceof Error ? this.stayWithEarlier(look.message) : this.follow(look));
    if (this.hold) await this.markIfEarlier();
  }

  /** Evaluates the source as it is, whatever has changed: the worker may have died since it made the report. */
  retry(): Promise<void> {
    if (this.state.outcome?.kind === "refusal" || this.state.staleBecause) {
      // What stood in the way may be the cell that was followed, or a role that was kept.
      const { inheritance } = this;
      this.inheritance = inheritance && { ...inheritance, trace: { ...inheritance.trace, roles: {}, cell: undefined } };
      this.release();
    }
    this.shown?.version.forgetReport();
    return this.refresh(true);
  }

  /** `version` is that of the report on which the choices were made. */
  choose(choices: Choices, version = this.state.version): Promise<void> {
    const isOtherTable = choices.cell !== this.wanted.cell;
    if (isOtherTable) {
      this.inheritance = undefined;
      this.release();
    }
    this.endRun();
    this.wanted = isOtherTable ? { ...choices, cellMarks: undefined, slice: undefined } : choices;
    // With a report on screen the choices may yet be taken back, and must then never have been stored.
    if (!this.shown) this.remember();
    [this.chosenOn, this.rejected] = [version, undefined];
    return this.refresh();
  }

  /** Scores a linear model in place of the table's own predictions. With no target yet, the fit asks for one. */
  async startFitting(): Promise<void> {
    if (!this.wanted.fit) await this.choose({ ...this.wanted, fit: {} });
  }

  async stopFitting(): Promise<void> {
    if (this.wanted.fit) await this.choose({ ...this.wanted, fit: undefined });
  }

  selectModel(model: string | undefined): void {
    this.published.update({ model });
  }

  cancel(): void {
    // The click may have crossed with the report on its way.
    if (!this.state.progress) return;
    this.latestRequest++;
    if (this.shown && this.run && this.run.version !== this.shown.version)
      return void this.stayWithEarlier("Reading the new version was cancelled.");
    this.release();
    this.published.conclude({ choices: this.wanted, outcome: { kind: "cancelled" } });
  }

  async query<Kind extends QueryKind>(query: Query<Kind>): Promise<Answer<Kind> | null> {
    const { revision } = this.state;
    const answer = (await this.shown?.version.query(query)) ?? null;
    return revision === this.state.revision ? answer : null;
  }

  /** Asks about the report as it is now, and answers null once another has replaced it, so that two are never mixed. */
  askerForReport(): Ask {
    const { revision } = this.state;
    return async (query) => (revision === this.state.revision ? this.query(query) : null);
  }

  /** Looks at the source, and marks the report or takes its mark off. It makes no new report. */
  async markIfEarlier(): Promise<void> {
    const { shown, hold, latestRequest } = this;
    if (!shown || this.state.progress) return;
    const look = await this.source.look(false).catch((error: Error) => error);
    if (latestRequest !== this.latestRequest || hold !== this.hold || shown !== this.shown) return;
    const cause = hold?.because ?? this.state.staleBecause ?? `${this.state.title} has changed.`;
    const standing = look instanceof Error ? look.message : shown.version.isWhatIsThere(look) ? look : cause;
    this.published.update(this.describe(standing));
  }

  /** Whether the report's lines are those that the text editor shows. */
  async matchesEditor(): Promise<boolean> {
    const look = await this.source.look(false).catch(() => undefined);
    return !!look && !look.differsFromEditor && !!this.shown?.version.isWhatIsThere(look);
  }

  dispose(): void {
    this.latestRequest++;
    this.release();
    this.watcher.dispose();
    this.published.dispose();
  }

  private remember(): void {
    if (this.wanted !== this.remembered) this.surroundings.remember((this.remembered = this.wanted));
  }

  private async follow(look: Look): Promise<void> {
    const unfinished = this.shown?.version.unfinishedLineIn(look);
    if (unfinished) return this.stayWithEarlier(unfinished);
    const held = [this.shown?.version, this.candidate];
    const known = held.find((version) => version?.isWhatIsThere(look));
    if (known) return this.evaluate(known, look);

    const run = this.start(undefined, `${look.stamp()} ${look.kernel}`, look);
    const snapshot = run && (await look.read(run.controller.signal).catch((error: Error) => error));
    if (!snapshot || run !== this.run) return;
    if (snapshot instanceof Error) return this.stayWithEarlier(snapshot.message);
    const same = held.find((version) => version?.absorbs(look, snapshot));
    await this.evaluate(
      same ?? new LoadedVersion(look, snapshot, this.surroundings.startEngine, this.inheritance),
      look,
    );
  }

  /** Stays with the report on screen, whose columns are still in memory, and says why. */
  private async stayWithEarlier(cause: string): Promise<void> {
    if (this.shown) return this.evaluate(this.shown.version, cause);
    this.release();
    this.published.conclude({ choices: this.wanted, outcome: { kind: "refusal", message: cause } });
  }

  private async evaluate(version: LoadedVersion, standing: Standing): Promise<void> {
    const { shown, wanted } = this;
    const conventions = this.surroundings.conventions();
    const isShown = version === shown?.version;
    if (version !== this.candidate) this.candidate?.dispose();
    this.candidate = isShown ? undefined : version;
    if (isShown && version.hasReportFor(wanted, conventions)) {
      this.endRun();
      return this.published.update({ choices: shown.choices, progress: undefined, ...this.describe(standing) });
    }

    const run = this.start(version, JSON.stringify([wanted, conventions]), standing);
    if (!run) return;
    const attempt = await version.evaluate(
      { wanted, presets: this.source.presets, conventions, chosenOn: this.chosenOn },
      run.controller.signal,
      (progress) => this.published.advance(progress),
    );
    if (run !== this.run) return;
    this.run = undefined;
    const { outcome } = attempt;
    if (outcome.kind === "refusal" && shown && !isShown) return this.stayWithEarlier(outcome.message);
    // A choice that cannot be used must not cost the report, or the choices that gave it.
    if (
      outcome.kind === "refusal" &&
      shown &&
      shown.wanted !== wanted &&
      (!outcome.question || typeof run.standing === "string")
    ) {
      this.wanted = shown.wanted;
      this.rejected = outcome.message;
      return this.refresh();
    }
    if (!isShown) shown?.version.dispose();
    this.conclude(version, attempt, conventions, {
      ...this.describe(run.standing),
      rejected: this.rejected,
      version: version.id,
    });
    this.rejected = undefined;
  }

  private conclude(
    version: LoadedVersion,
    { choices, wanted, outcome }: Attempt,
    conventions: Conventions,
    about: Partial<ViewState>,
  ): void {
    if (outcome.kind === "report") this.wanted = wanted;
    this.remember();
    if (outcome.kind !== "report" || !outcome.trace) {
      [this.shown, this.candidate] = [undefined, version];
      return this.published.conclude({ ...about, choices, outcome, staleBecause: undefined });
    }
    const { report, trace } = outcome;
    [this.shown, this.candidate] = [{ version, wanted, choices }, undefined];
    version.confirmReport(wanted, conventions);
    this.inheritance = { trace, conventions };
    const previous = this.history.add(version.id, choices, report, trace);
    this.published.conclude({ ...about, choices, outcome: { kind: "report", report }, previous });
  }

  private describe(standing: Standing): Partial<ViewState> {
    if (typeof standing === "string") return { staleBecause: standing, sourceNote: undefined };
    return { staleBecause: undefined, sourceNote: standing.note, title: standing.title ?? this.source.title };
  }

  /** Takes over from the run under way, unless that is doing this very job. */
  private start(version: LoadedVersion | undefined, job: string, standing: Standing): Run | undefined {
    if (this.run && this.run.version === version && this.run.job === job) return void (this.run.standing = standing);
    this.endRun();
    this.run = { controller: new AbortController(), version, job, standing };
    // A report stays on screen, dimmed. A question stays only while it is about this version.
    const isKept = this.shown !== undefined || (version !== undefined && version.id === this.state.version);
    this.published.update({
      choices: this.wanted,
      progress: STARTING,
      outcome: isKept ? this.state.outcome : undefined,
    });
    return this.run;
  }

  private endRun(): void {
    this.run?.controller.abort();
    this.run = undefined;
  }

  private release(): void {
    this.endRun();
    this.shown?.version.dispose();
    this.candidate?.dispose();
    this.shown = this.candidate = undefined;
  }
}
