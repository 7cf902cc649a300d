import { setTimeout as sleep } from "node:timers/promises";
import * as vscode from "vscode";
import { isOn } from "../settings";
import { versionOnDisk } from "./file-snapshot";
import { fileName } from "./table-names";

/** Writing has settled when two looks this far apart find the same. */
const INTERVAL_MS = 400;
/** A folder of thousands of parts is slow to look at, so the rest between looks is at least this many times as long. */
const REST_FACTOR = 10;

interface Probe extends vscode.Disposable {
  /** Differs after every write. */
  look(): Promise<string>;
}

/** Calls back each time that any of the files has changed, and all have then been left alone for a moment. */
export function watchWrites(uris: vscode.Uri[], onSettled: () => void): vscode.Disposable {
  const probes = uris
    .filter(({ scheme }) => vscode.workspace.fs.isWritableFileSystem(scheme) !== undefined)
    .map((uri) => (uri.scheme === "file" ? diskProbe(uri) : eventProbe(uri)));
  const look = async () => (await Promise.all(probes.map((probe) => probe.look()))).join();
  let isWatching = true;

  async function watch(): Promise<void> {
    let announced = await look();
    let [seen, rest] = [announced, INTERVAL_MS];
    while (isWatching) {
      await sleep(rest);
      if (!isOn("liveRefresh", uris[0])) continue;
      const start = performance.now();
      const found = await look();
      rest = Math.max(INTERVAL_MS, REST_FACTOR * (performance.now() - start));
      if (isWatching && found === seen && found !== announced) {
        announced = found;
        onSettled();
      }
      seen = found;
    }
  }

  void watch();
  return vscode.Disposable.from(...probes, { dispose: () => (isWatching = false) });
}

/** VS Code's watchers miss excluded folders and network drives, and lose a file whose folder is deleted and made again. */
function diskProbe(uri: vscode.Uri): Probe {
  return { look: () => versionOnDisk(uri.fsPath).catch((error: Error) => error.message), dispose() {} };
}

/** A virtual file may be costly to read, and report a constant time, so its file system's events are counted. */
function eventProbe(uri: vscode.Uri): Probe {
  const folder = vscode.Uri.joinPath(uri, "..");
  const watcher = vscode.workspace.createFileSystemWatcher(new vscode.RelativePattern(folder, "*"));
  let events = 0;
  for (const subscribe of [watcher.onDidCreate, watcher.onDidChange, watcher.onDidDelete]) {
    subscribe((changed) => fileName(changed) === fileName(uri) && events++);
  }
  return { look: () => Promise.resolve(String(events)), dispose: () => void watcher.dispose() };
}
