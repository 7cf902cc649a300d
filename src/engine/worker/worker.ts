import { setImmediate } from "node:timers/promises";
import { parentPort } from "node:worker_threads";
import type { Report } from "../../core/report/report";
import { Evaluator } from "../evaluator";
import type { Reply, Request, SetSource } from "./messages";
import { outcomeOf } from "./outcome";

let evaluator: Evaluator | undefined;
let latestEvaluation = 0;
let queue = Promise.resolve();

/** Only ending a worker surely frees its memory. Within these limits, a table can wait for the garbage collector. */
const [MAX_REUSABLE_CELLS, MAX_REUSABLE_BYTES] = [500_000, 80 << 20];

function isReusable({ rows, columns }: Report): boolean {
  // The cells count too, as a program that embeds Node may not track shared memory.
  const { heapUsed, external, arrayBuffers } = process.memoryUsage();
  const bytes = heapUsed + Math.max(external, arrayBuffers);
  return rows.read * columns.all.length <= MAX_REUSABLE_CELLS && bytes <= MAX_REUSABLE_BYTES;
}

function reply(id: number, message: Reply): void {
  parentPort?.postMessage({ id, ...message });
}

async function handle(request: Request): Promise<Reply> {
  // Lets messages that came during the last job arrive, so that only the newest is worked on.
  await setImmediate();
  if (!evaluator || request.id < latestEvaluation) return { type: "dropped" };
  if (request.type === "query") {
    const answer = await evaluator.query(request.query);
    return answer ? { type: "answer", answer } : { type: "dropped" };
  }
  const outcome = await outcomeOf(evaluator, request.options, (progress) =>
    reply(request.id, { type: "progress", progress }),
  );
  return { type: "outcome", outcome, isReusable: outcome.kind === "report" && isReusable(outcome.report) };
}

// An error that is not the input's fault ends the worker, and the engine reports it.
parentPort?.on("message", (request: Request | SetSource) => {
  if (request.type === "setSource") {
    evaluator?.dispose();
    evaluator = request.source && new Evaluator(request.source, __dirname);
    return;
  }
  if (request.type === "evaluate") latestEvaluation = request.id;
  queue = queue.then(async () => {
    reply(request.id, await handle(request));
    // While the report travels and is shown.
    if (request.id === latestEvaluation) await evaluator?.prepareOverview();
  });
});
