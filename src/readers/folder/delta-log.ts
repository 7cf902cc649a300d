import { readdir, readFile } from "node:fs/promises";
import { join, posix } from "node:path";
import { InputError } from "../../core/report/outcome";
import { naturally, quoted } from "../../core/report/words";
import type { LoggedFile } from "./listing";
import { unescaped } from "./names";
import { exportLine, LOG_FOLDERS } from "./table-formats";

interface Add {
  path: string;
  partitionValues?: Record<string, string | null>;
  modificationTime?: number | bigint;
  deletionVector?: object | null;
}

interface Action {
  add?: Add | null;
  remove?: { path: string } | null;
  protocol?: { minReaderVersion: number; readerFeatures?: string[] | null } | null;
  metaData?: { partitionColumns?: string[]; configuration?: Record<string, string> } | null;
}

interface State extends Pick<Action, "protocol" | "metaData"> {
  /** By path. `step` counts the commits since the checkpoint. */
  files: Map<string, Add & { step: number }>;
}

const COMMIT = /^(\d{20})\.json$/;
const CHECKPOINT = /^(\d{20})\.checkpoint(?:\.\d{10}\.(\d{10}))?\.parquet$/;
const SECOND_CHECKPOINT = /^\d{20}\.checkpoint\.[\da-f-]{36}\./;
const MAX_READER_VERSION = 3;
/** The last two are often declared and not used. Their use is refused. */
const KNOWN_FEATURES = ["timestampNtz", "vacuumProtocolCheck", "deletionVectors", "columnMapping"];

/** The files of a Delta table's latest version, by partition and then in the order in which they were added. */
export async function deltaFiles(root: string): Promise<LoggedFile[]> {
  const refusal = (cause: string) =>
    new InputError(`The Delta table ${cause}. Export it, and evaluate that: ${exportLine("delta", root)}`);
  const state = await replay(join(root, LOG_FOLDERS.delta), refusal);
  const feature = unsupportedFeature(state);
  if (feature) throw refusal(`uses ${feature}, which cannot be read here`);

  const files = [...state.files].map(([file, { partitionValues, step, modificationTime }]) => {
    const values = new Map(Object.entries(partitionValues ?? {}));
    const keys = state.metaData?.partitionColumns ?? [...values.keys()];
    const partitions = keys.map((key) => ({ key, value: values.get(key) ?? "" }));
    // A checkpoint does not say which commit added a file.
    const time = step === 0 ? Number(modificationTime) : 0;
    return { file, partitions, step, time, folder: keys.length > 0 ? posix.dirname(file) : "" };
  });
  return files.sort(
    (a, b) => naturally(a.folder, b.folder) || a.step - b.step || a.time - b.time || naturally(a.file, b.file),
  );
}

async function replay(log: string, refusal: (cause: string) => InputError): Promise<State> {
  const names = (await readdir(log)).sort();
  const checkpoint = latestCheckpoint(names);
  const commits = new Set(names.filter((name) => COMMIT.test(name)));
  const newest = names.reduce((last, name) => (/^\d{20}\./.test(name) ? parseInt(name) : last), 0);
  const steps = [checkpoint.names];
  for (let version = checkpoint.version + 1; version <= newest; version++) {
    const name = `${String(version).padStart(20, "0")}.json`;
    if (commits.has(name)) steps.push([name]);
    else if (names.some((other) => SECOND_CHECKPOINT.test(other))) throw refusal("uses V2 checkpoints");
    else throw refusal(`has a gap in its log, which lacks ${name}`);
  }

  const state: State = { files: new Map() };
  for (const [step, files] of steps.entries()) {
    for (const name of files) {
      try {
        apply(await (step === 0 ? readCheckpoint : readCommit)(join(log, name)), step, state);
      } catch {
        throw refusal(`has a log file that is damaged or cannot be read, ${name}`);
      }
    }
  }
  return state;
}

/** One in several files counts only once all are there. */
function latestCheckpoint(names: string[]): { version: number; names: string[] } {
  let latest = { version: -1, names: [] as string[] };
  const found = new Map<string, string[]>();
  for (const name of names) {
    const [, version, total = "1"] = CHECKPOINT.exec(name) ?? [];
    if (!version) continue;
    const pieces = [...(found.get(`${version} ${total}`) ?? []), name];
    found.set(`${version} ${total}`, pieces);
    if (pieces.length === Number(total)) latest = { version: Number(version), names: pieces };
  }
  return latest;
}

async function readCommit(path: string): Promise<Action[]> {
  const lines = (await readFile(path, "utf8")).trim().split(/\n\s*/);
  return lines.map((line) => JSON.parse(line) as Action);
}

/** Its removals are of files that it does not add. */
async function readCheckpoint(path: string): Promise<Action[]> {
  const { readObjects } = await import("../parquet/objects");
  return readObjects(path, ["add", "protocol", "metaData"]);
}

/** A commit's lines have no order, and one that gives a file a deletion vector both removes and adds it. */
function apply(actions: Action[], step: number, state: State): void {
  for (const { remove } of actions) if (remove) state.files.delete(unescaped(remove.path));
  for (const { add, protocol, metaData } of actions) {
    if (add) state.files.set(unescaped(add.path), { ...add, step });
    state.protocol = protocol ?? state.protocol;
    state.metaData = metaData ?? state.metaData;
  }
}

function unsupportedFeature({ protocol, metaData, files }: State): string | undefined {
  const adds = [...files.values()];
  if (adds.some(({ deletionVector }) => deletionVector)) return "deletion vectors";
  if ((metaData?.configuration?.["delta.columnMapping.mode"] ?? "none") !== "none") return "column mapping";
  if (protocol && protocol.minReaderVersion > MAX_READER_VERSION) return `reader version ${protocol.minReaderVersion}`;
  const unknown = protocol?.readerFeatures?.find((feature) => !KNOWN_FEATURES.includes(feature));
  if (unknown) return `the reader feature ${quoted(unknown)}`;
  const isOutside = (path: string) => /^[a-z][\w+.-]*:|^[\\/]|(^|[\\/])\.\.[\\/]/i.test(path);
  return [...files.keys()].some(isOutside) ? "absolute paths or files outside its folder" : undefined;
}
