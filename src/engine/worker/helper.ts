import { parentPort } from "node:worker_threads";
import { workThrough } from "../../threads/pool";

// A failure is an unhandled rejection, which the pool gets as this thread's error.
parentPort?.on("message", (message: Parameters<typeof workThrough>[0]) => void workThrough(message));
