import { Worker } from "node:worker_threads";

const IDLE_MILLISECONDS = 10 * 60_000;

/** One finished worker is kept. Its code is loaded and optimized, which is most of the time that a small table takes. */
let idle: { path: string; worker: Worker; timer: NodeJS.Timeout } | undefined;

function takeIdle(): Worker | undefined {
  const worker = idle?.worker.off("error", takeIdle).off("exit", takeIdle);
  clearTimeout(idle?.timer);
  idle = undefined;
  worker?.ref();
  return worker;
}

export function takeWorker(path: string): Worker {
  return (idle?.path === path && takeIdle()) || new Worker(path);
}

/** For a worker that has no job, and has let go of its table. */
export function keepWorker(path: string, worker: Worker): void {
  const retire = () => void takeIdle()?.terminate();
  retire();
  worker.on("error", takeIdle).on("exit", takeIdle).unref();
  idle = { path, worker, timer: setTimeout(retire, IDLE_MILLISECONDS).unref() };
}
