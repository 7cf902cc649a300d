import { setTimeout as sleep } from "node:timers/promises";

export const TIMEOUT = 45_000;

/** Polls until `probe` gives something truthy, and returns it. */
export async function until<T>(what: string, probe: () => T | Promise<T>, timeout = TIMEOUT): Promise<NonNullable<T>> {
  for (const end = Date.now() + timeout; Date.now() < end; await sleep(100)) {
    const value = await probe();
    if (value) return value;
  }
  throw new Error(`Timed out waiting for ${what}`);
}
