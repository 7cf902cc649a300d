import type { NotebookCell } from "./notebook/cell";

/** Where a table comes from. It crosses to a worker, so it is plain data. */
export type Source = ByteSource | NotebookSource;

/** A path may also be that of a folder of part files. */
export type ByteSource = { kind: "file"; path: string } | { kind: "bytes"; bytes: Uint8Array };

/** Frames are as a kernel sent them. `wholeFrame` stands in for a table that its cell shows cut. */
export type NotebookSource =
  { kind: "cells"; cells: NotebookCell[]; wholeFrame?: Uint8Array } | { kind: "kernel"; frame: Uint8Array };
