import { setImmediate } from "node:timers/promises";

const INTERRUPTS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;

/**
 * Lets `work` clean up before an interrupt ends the process. A listener runs only between tasks, so a long computation
 * belongs outside, where the system ends the process at once.
 */
export async function cleaningUpOnInterrupt(work: (signal: AbortSignal) => Promise<void>): Promise<void> {
  const controller = new AbortController();
  const abort = (interrupt: NodeJS.Signals) => controller.abort(interrupt);
  for (const interrupt of INTERRUPTS) process.on(interrupt, abort);
  try {
    await work(controller.signal);
  } finally {
    // An interrupt that is still queued would be lost with its listener.
    await setImmediate();
    for (const interrupt of INTERRUPTS) process.off(interrupt, abort);
    // A shell stops its script only if the command died of the signal.
    if (controller.signal.aborted) process.kill(process.pid, controller.signal.reason as NodeJS.Signals);
  }
}
