import type { Worker } from "node:worker_threads";
import type { Options } from "../../core/choices/options";
import type { Outcome, Progress } from "../../core/report/outcome";
import type { Answer, Query, QueryKind } from "../../core/report/queries";
import type { Input } from "../input";
import { keepWorker, takeWorker } from "./idle-worker";
import type { Reply, Request, SetSource } from "./messages";

interface Pending {
  settle: (reply: Reply) => void;
  onProgress?: (progress: Progress) => void;
}

/**
 * Evaluates one version of one source on a worker thread, which keeps the columns for later choices and queries.
 * No promise here rejects. For a changed source, dispose of the engine and make another.
 */
export class Engine {
  private worker: Worker | undefined;
  private readonly pending = new Map<number, Pending>();
  private detach = () => {};
  private lastId = 0;
  /** Whether every evaluation left the worker small enough to be kept for another table. */
  private isReusable = true;

  /** `workerPath` is the bundled `dist/worker.js`. */
  constructor(
    private readonly workerPath: string,
    private readonly source: Input,
  ) {}

  /** The latest call wins: one that is still waiting for its turn comes back as cancelled. */
  async evaluate(options: Options, onProgress?: (progress: Progress) => void): Promise<Outcome> {
    const reply = await this.send({ id: ++this.lastId, type: "evaluate", options }, onProgress);
    this.isReusable &&= reply.type === "outcome" && reply.isReusable === true;
    if (reply.type === "failed") return { kind: "refusal", message: reply.message };
    return reply.type === "outcome" ? reply.outcome : { kind: "cancelled" };
  }

  /** Answers for the latest report, or with null when there is none. */
  async query<Kind extends QueryKind>(query: Query<Kind>): Promise<Answer<Kind> | null> {
    if (!this.worker) return null;
    const reply = await this.send({ id: ++this.lastId, type: "query", query: query as Query });
    return reply.type === "answer" ? reply.answer : null;
  }

  /** Stops all work at once and lets go of the columns. A later `evaluate` starts afresh. */
  dispose(): void {
    const { worker } = this;
    if (worker && this.pending.size === 0 && this.isReusable) {
      this.worker = undefined;
      this.detach();
      worker.postMessage({ type: "setSource" } satisfies SetSource);
      keepWorker(this.workerPath, worker);
    }
    this.stop({ type: "dropped" });
  }

  private send(request: Request, onProgress?: Pending["onProgress"]): Promise<Reply> {
    return new Promise((settle) => {
      this.pending.set(request.id, { settle, onProgress });
      (this.worker ??= this.start()).postMessage(request);
    });
  }

  private start(): Worker {
    const worker = takeWorker(this.workerPath);
    worker.postMessage({ type: "setSource", source: this.source } satisfies SetSource);
    const died = (cause: string) => {
      if (this.worker !== worker) return;
      const message = `The evaluation stopped unexpectedly (${cause}). Try again; if memory ran out, try fewer rows or columns.`;
      this.stop({ type: "failed", message });
    };
    const onMessage = ({ id, ...reply }: Reply & { id: number }) => {
      const pending = this.pending.get(id);
      if (reply.type === "progress") return pending?.onProgress?.(reply.progress);
      this.pending.delete(id);
      pending?.settle(reply);
    };
    const onError = (error: Error) => died(error.message);
    const onExit = (code: number) => died(`exit code ${code}`);
    worker.on("message", onMessage).on("error", onError).on("exit", onExit);
    this.detach = () => void worker.off("message", onMessage).off("error", onError).off("exit", onExit);
    return worker;
  }

  private stop(reply: Reply): void {
    void this.worker?.terminate();
    this.worker = undefined;
    for (const { settle } of this.pending.values()) settle(reply);
    this.pending.clear();
  }
}
