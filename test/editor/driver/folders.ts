import fs from "node:fs";
import os from "node:os";
import path from "node:path";

export type Files = Record<string, string | Uint8Array>;

/** Makes a temporary folder that holds `files`, keyed by relative path. */
export function makeFolder(files: Files = {}): string {
  const folder = fs.realpathSync(fs.mkdtempSync(path.join(os.tmpdir(), "residual-lens-")));
  for (const [name, content] of Object.entries(files)) {
    fs.mkdirSync(path.dirname(path.join(folder, name)), { recursive: true });
    fs.writeFileSync(path.join(folder, name), content);
  }
  return folder;
}

export function removeFolder(folder: string): void {
  fs.rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
}
