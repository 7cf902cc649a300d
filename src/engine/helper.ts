import { workerData } from "node:worker_threads";
import { workThrough, type Batch } from "../readers/pool";

// A failure is an unhandled rejection, which the pool gets as this thread's error.
void workThrough(workerData as Batch);
