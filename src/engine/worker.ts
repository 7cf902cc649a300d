import { setImmediate } from "node:timers/promises";
import { parentPort, workerData } from "node:worker_threads";
import { InputError } from "../core/outcome";
import { Evaluator } from "./evaluator";
import type { Input } from "./input";
import type { Reply, Request } from "./worker-messages";

const evaluator = new Evaluator(workerData as Input, __dirname);
let latestEvaluation = 0;
let queue = Promise.resolve();

function reply(id: number, message: Reply): void {
  parentPort?.postMessage({ id, ...message });
}

async function handle(request: Request): Promise<Reply> {
  // Lets messages that came during the last job arrive, so that only the newest is worked on.
  await setImmediate();
  if (request.id < latestEvaluation) return { type: "dropped" };
  if (request.type === "query") {
    const answer = await evaluator.query(request.query);
    return answer ? { type: "answer", answer } : { type: "dropped" };
  }
  try {
    const report = await evaluator.evaluate({ ...request.options, expectsPlots: true }, (progress) =>
      reply(request.id, { type: "progress", progress }),
    );
    return { type: "outcome", outcome: { kind: "report", report } };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return { type: "outcome", outcome: { kind: "refusal", message: error.message, question: error.question } };
  }
}

// An error that is not the input's fault ends the worker, and the engine reports it.
parentPort?.on("message", (request: Request) => {
  if (request.type === "evaluate") latestEvaluation = request.id;
  queue = queue.then(async () => reply(request.id, await handle(request)));
});
