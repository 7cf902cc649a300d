import * as vscode from "vscode";
import type { Query } from "../../core/report/queries";
import { offerId, shownModel } from "../../format/overview";
import type { Flagging, FromView, Picture, TabId, ToView, ViewAction } from "../../protocol/messages";
import { COMMANDS } from "../commands/ids";
import type { Evaluation } from "../evaluation";
import type { Evaluations } from "../evaluations";
import { savePredictions } from "../save-predictions";
import { sameUri } from "../tabs";

/** Carries messages between one webview and the evaluation that it shows. */
export class Connection implements vscode.Disposable {
  private readonly listener: vscode.Disposable;
  private subscription: vscode.Disposable | undefined;
  private shown: Evaluation | undefined;
  private isDisposed = false;
  private offeredRevision: number | undefined;
  private onPictures: ((pictures: Picture[]) => void) | undefined;
  private viewFlagging: Flagging | undefined;
  private tabRequest: ToView | undefined;
  private readonly changes = new vscode.EventEmitter<void>();
  /** Fires when the state changes, or the way in which the view flags rows. */
  readonly onDidChange = this.changes.event;

  constructor(
    private readonly webview: vscode.Webview,
    private readonly evaluations: Evaluations,
    /** Answered with each new report, which saves the view a round trip before it can draw. */
    private readonly likelyQueries: (model: number) => Query[] = () => [],
  ) {
    this.listener = webview.onDidReceiveMessage((message: FromView) => this.receive(message));
  }

  get evaluation(): Evaluation | undefined {
    return this.shown;
  }

  /** Kept while the view is hidden. Undefined until it has shown a report. */
  get flagging(): Flagging | undefined {
    return this.viewFlagging;
  }

  /** Switches to another source, or to none. */
  show(uri: vscode.Uri | undefined): void {
    if (sameUri(uri, this.shown?.source.uri)) return;
    this.release();
    if (uri) {
      const hold = this.evaluations.hold(uri);
      this.shown = hold.evaluation;
      const updates = this.shown.onDidChange((message) => this.relay(message));
      this.subscription = vscode.Disposable.from(updates, hold);
      void this.shown.refresh();
    }
    this.postState();
  }

  openTab(tab: TabId): void {
    this.post((this.tabRequest = { type: "openTab", tab, id: Date.now() }));
  }

  /** The view's plots. There are none if it is closed or loaded anew before it has drawn them. */
  pictures(): Promise<Picture[]> {
    this.onPictures?.([]);
    this.post({ type: "capture" });
    return new Promise((resolve) => (this.onPictures = resolve));
  }

  dispose(): void {
    this.isDisposed = true;
    this.onPictures?.([]);
    this.listener.dispose();
    this.changes.dispose();
    this.release();
  }

  private async receive(message: FromView): Promise<unknown> {
    switch (message.type) {
      case "ready":
        this.onPictures?.([]);
        this.postState();
        return this.tabRequest && this.post(this.tabRequest);
      case "choose":
        return this.shown?.choose(message.choices, message.version);
      case "selectModel":
        return this.shown?.selectModel(message.model);
      case "flagging":
        this.viewFlagging = message.flagging;
        return this.changes.fire();
      case "query":
        return this.answer(message.id, message.query);
      case "pictures":
        return this.onPictures?.(message.pictures);
      case "reveal":
        return this.shown?.source.reveal(message.place);
      case "action":
        return this.act(message.action);
    }
  }

  private act(action: ViewAction): unknown {
    switch (action) {
      case "cancel":
        return this.shown?.cancel();
      case "retry":
        return this.shown?.retry();
      case "openPanel":
        return vscode.commands.executeCommand(
          this.shown?.state.choices.fit ? COMMANDS.fitBaseline : COMMANDS.evaluate,
          this.shown?.source.uri,
        );
      case "savePredictions":
        return this.shown && savePredictions(this.shown);
      case "pickFile":
        return vscode.commands.executeCommand(COMMANDS.evaluateFile);
      case "pickTruth":
        return vscode.commands.executeCommand(COMMANDS.evaluateAgainstTruth, this.shown?.source.uri);
      case "trySample":
        return vscode.commands.executeCommand(COMMANDS.trySample);
      case "startKernel":
        return this.shown?.source.startKernel?.();
      case "copyCode":
        return this.copyCode();
    }
  }

  private async copyCode(): Promise<void> {
    const outcome = this.shown?.state.outcome;
    if (outcome?.kind !== "refusal" || outcome.question?.kind !== "cut") return;
    await vscode.env.clipboard.writeText(outcome.question.saveCode);
    void vscode.window.showInformationMessage("Copied. Run it in a new cell, and evaluate the file that it writes.");
  }

  private relay(message: ToView): void {
    const state = message.type === "state" && message.state;
    if (!state || state.progress || state.outcome?.kind !== "report" || state.revision === this.offeredRevision)
      return this.post(message);
    this.offeredRevision = state.revision;
    const queries = this.likelyQueries(shownModel(state.outcome.report, state.model));
    const offers = queries.map((query) => offerId(state.revision, query));
    this.post({ type: "state", state, offers });
    queries.forEach((query, at) => void this.answer(offers[at], query));
  }

  private async answer(id: number | string, query: Query): Promise<void> {
    this.post({ type: "answer", id, json: JSON.stringify((await this.shown?.query(query)) ?? null) });
  }

  private postState(): void {
    this.post({ type: "state", state: this.shown?.state ?? null });
  }

  /** A hidden view misses this, and asks for the state when it comes back. */
  private post(message: ToView): void {
    if (!this.isDisposed) void this.webview.postMessage(message);
    if (message.type === "state") this.changes.fire();
  }

  private release(): void {
    this.subscription?.dispose();
    this.subscription = this.shown = undefined;
  }
}
