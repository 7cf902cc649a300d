/** Where a table comes from. It crosses to a worker, so it is plain data. */
export type Source = { kind: "file"; path: string } | { kind: "bytes"; bytes: Uint8Array };
