import { setImmediate } from "node:timers/promises";
import { parentPort } from "node:worker_threads";
import { InputError } from "../core/outcome";
import { Evaluator } from "./evaluator";
import type { Reply, Request, Turn } from "./worker-messages";

let evaluator: Evaluator | undefined;
let latestEvaluation = 0;
let queue = Promise.resolve();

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
  try {
    const report = await evaluator.evaluate({ ...request.options, expectedPlots: "overview" }, (progress) =>
      reply(request.id, { type: "progress", progress }),
    );
    return { type: "outcome", outcome: { kind: "report", report } };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return { type: "outcome", outcome: { kind: "refusal", message: error.message, question: error.question } };
  }
}

// An error that is not the input's fault ends the worker, and the engine reports it.
parentPort?.on("message", (request: Request | Turn) => {
  if (request.type === "turn") {
    evaluator = request.source && new Evaluator(request.source, __dirname);
    return;
  }
  if (request.type === "evaluate") latestEvaluation = request.id;
  queue = queue.then(async () => reply(request.id, await handle(request)));
});
