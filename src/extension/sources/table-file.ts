import * as vscode from "vscode";
import type { Look } from "../../live/source";
import type { FileProbe, FileState } from "../../live/watch-files";
import type { ByteSource } from "../../readers/source";
import { sameUri, tabsShowing } from "../tabs";
import { documentToRead, encode, hasFileSystem, loadedDocument } from "./file-text";
import { lookAtStored, versionOnDisk } from "./stored-file";
import { fileName } from "./table-names";
import { identityOf, versionOf } from "./version";

const stampOf = (document: vscode.TextDocument) => `${identityOf(document)} ${document.version}`;

/** A file that can change in two places: where it is saved, and in the editor. The later change is what is there. */
export class TableFile implements FileProbe {
  readonly name: string;
  /** For a virtual file, which may be costly to read and report a constant time. */
  private writeEvents = 0;
  private savedAtLastEdit: Promise<string> | undefined;

  constructor(readonly uri: vscode.Uri) {
    this.name = fileName(uri);
  }

  async look(): Promise<Look<ByteSource>> {
    const { uri, name } = this;
    if (loadedDocument(uri)?.isDirty && (await this.wasRewrittenSinceEdit())) {
      const stored = await lookAtStored(uri).catch(() => undefined);
      const note = `This is ${name} as it was rewritten. The editor still shows older text, with unsaved edits.`;
      if (stored) return { ...stored, note, differsFromEditor: true };
    }
    const document = await documentToRead(uri);
    if (!document) return lookAtStored(uri);
    const stamp = stampOf(document);
    return {
      stamp: () => stamp,
      note: hasFileSystem(uri) ? `This includes the unsaved edits to ${name}.` : undefined,
      read: async () => {
        const bytes = await encode(document);
        return { content: { kind: "bytes", bytes }, hash: await versionOf(bytes) };
      },
    };
  }

  async state(): Promise<FileState> {
    const document = loadedDocument(this.uri);
    const isClosed = this.uri.scheme === "untitled" && tabsShowing(this.uri).length === 0;
    return { saved: await this.saved(), edits: document?.isDirty && !isClosed ? stampOf(document) : undefined };
  }

  listen(): vscode.Disposable {
    const { uri } = this;
    const edits = vscode.workspace.onDidChangeTextDocument(({ document, contentChanges }) => {
      if (contentChanges.length > 0 && sameUri(document.uri, uri)) this.savedAtLastEdit = this.saved();
    });
    if (uri.scheme === "file" || !hasFileSystem(uri)) return edits;
    const watcher = vscode.workspace.createFileSystemWatcher(
      new vscode.RelativePattern(vscode.Uri.joinPath(uri, ".."), "*"),
    );
    for (const subscribe of [watcher.onDidCreate, watcher.onDidChange, watcher.onDidDelete])
      subscribe((changed) => fileName(changed) === this.name && this.writeEvents++);
    return vscode.Disposable.from(edits, watcher);
  }

  private async wasRewrittenSinceEdit(): Promise<boolean> {
    const saved = this.saved();
    return hasFileSystem(this.uri) && (await (this.savedAtLastEdit ??= saved)) !== (await saved);
  }

  /** A disk is asked, since VS Code's watchers miss excluded folders and network drives, and lose a folder made anew. */
  private async saved(): Promise<string> {
    const { uri } = this;
    if (uri.scheme === "file") return versionOnDisk(uri.fsPath).catch((error: Error) => error.message);
    const supplied = hasFileSystem(uri) || uri.scheme === "untitled" ? undefined : loadedDocument(uri);
    return supplied ? stampOf(supplied) : String(this.writeEvents);
  }
}
