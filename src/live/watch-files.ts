import type { OnChange } from "./source";

/** Writing has settled when two looks this far apart find the same. */
const INTERVAL_MS = 400;
/** A folder of thousands of parts is slow to look at, so the rest between looks is at least this many times as long. */
const REST_FACTOR = 10;

export interface FileState {
  /** Differs after every write. */
  saved: string;
  /** Present while there are unsaved edits, and differs after each. */
  edits?: string;
}

export interface FileProbe {
  readonly name: string;
  state(): Promise<FileState>;
  /** Starts to note whatever `state` cannot simply ask for. */
  listen(): { dispose(): void };
}

/** Follows files once they have changed and been left alone for a moment. Until then, and for unsaved edits, it holds. */
export function watchFiles(files: FileProbe[], isRefreshOn: () => boolean, onChange: OnChange): { dispose(): void } {
  const listeners = files.map((file) => file.listen());
  const look = () => Promise.all(files.map((file) => file.state()));
  let isWatching = true;

  async function watch(): Promise<void> {
    let [seen, rest] = [await look(), INTERVAL_MS];
    let unsettled: FileProbe | undefined;
    while (isWatching) {
      await new Promise((resolve) => setTimeout(resolve, rest));
      const start = performance.now();
      const found = await look();
      rest = Math.max(INTERVAL_MS, REST_FACTOR * (performance.now() - start));
      if (!isWatching) return;
      // Dropping the edits brings the saved text back, which is as good as a write.
      const written = files.find((_, at) => found[at].saved !== seen[at].saved || (seen[at].edits && !found[at].edits));
      const edited = files.find((_, at) => found[at].edits && found[at].edits !== seen[at].edits);
      if (written && unsettled) onChange(`${written.name} is being written.`);
      else if (edited) onChange(`${edited.name} has unsaved edits.`);
      if (unsettled && !written && !edited)
        onChange(isRefreshOn() ? undefined : `${unsettled.name} has changed, and live refresh is off.`);
      [seen, unsettled] = [found, written ?? (edited && unsettled)];
    }
  }

  void watch();
  return {
    dispose() {
      isWatching = false;
      for (const listener of listeners) listener.dispose();
    },
  };
}
