import { randomUUID } from "node:crypto";
import { buffer } from "node:stream/consumers";
import * as vscode from "vscode";
import { cannotWrite, writeOutput } from "../../engine/files/write-file";
import { fileName } from "../sources/table-names";

/** A virtual file system does not say whether case matters to it, so it is taken not to. */
function isWithin(target: vscode.Uri, input: vscode.Uri): boolean {
  const [inner, outer] = [target, input].map(({ scheme, authority, path }) =>
    `${scheme}://${authority}${path.replace(/\/?$/, "/")}`.toLowerCase(),
  );
  return inner.startsWith(outer);
}

/** Writes all of `content` or none, on any file system, and never over or inside one of `inputs`. */
export async function save(
  target: vscode.Uri,
  content: Uint8Array | AsyncIterable<string>,
  inputs: vscode.Uri[],
): Promise<void> {
  if (target.scheme === "file") {
    const paths = inputs.filter(({ scheme }) => scheme === "file").map(({ fsPath }) => fsPath);
    return writeOutput(target.fsPath, content, paths);
  }
  if (inputs.some((input) => isWithin(target, input))) throw cannotWrite(fileName(target), "it is the input");
  const { fs } = vscode.workspace;
  const draft = vscode.Uri.joinPath(target, "..", `.${randomUUID()}.tmp`);
  try {
    await fs.writeFile(draft, content instanceof Uint8Array ? content : await buffer(content));
    await fs.rename(draft, target, { overwrite: true });
  } catch (error) {
    await fs.delete(draft).then(undefined, () => {});
    throw cannotWrite(fileName(target), (error as Error).message);
  }
}
