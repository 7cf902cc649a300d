import { InputError, unlessRefused } from "../../core/report/outcome";
import { readBytes, type Bytes } from "../bytes/bytes";
import { TABLE_MIME_TYPES, type CellOutput, type NotebookCell } from "./cell";
import { cellMarks } from "./cell-marks";
import { isRecord, jsonText, parseJson } from "./json";

/** About the longest string that Node can hold. */
const MAX_NOTEBOOK_BYTES = 500e6;

/** The code cells of a saved notebook. */
export function readIpynb(bytes: Bytes): NotebookCell[] {
  if (bytes.size > MAX_NOTEBOOK_BYTES) {
    throw new InputError("The notebook is over 500 MB, which is the limit. Save its predictions as a CSV file.");
  }
  const notebook = parseJson(new TextDecoder().decode(readBytes(bytes, 0, bytes.size)));
  if (!isRecord(notebook)) {
    throw new InputError("The notebook is not valid JSON. It may be half saved, or have merge conflicts to resolve.");
  }
  if (!Array.isArray(notebook.cells)) {
    throw new InputError("The notebook is not in nbformat 4. Open it in Jupyter and save it again.");
  }
  const info = isRecord(notebook.metadata) ? notebook.metadata.language_info : undefined;
  const language = isRecord(info) && typeof info.name === "string" ? info.name.toLowerCase() : "python";
  return notebook.cells.flatMap((cell: unknown, at) =>
    isRecord(cell) && Array.isArray(cell.outputs)
      ? {
          number: at + 1,
          marks: cellMarks(cell.id, joined(cell.source)),
          code: joined(cell.source),
          language,
          outputs: cell.outputs.filter(isRecord).map(readOutput),
        }
      : [],
  );
}

function readOutput({ output_type, name, text, data }: Record<string, unknown>): CellOutput {
  if (output_type === "stream")
    return { kind: "printed", data: name === "stdout" ? { "text/plain": joined(text) } : {} };
  const bundle = isRecord(data) ? data : {};
  const refusals: string[] = [];
  const textOf = (type: string) =>
    type.endsWith("json") ? unlessRefused(() => jsonText(bundle[type]), refusals) : joined(bundle[type]);
  const forms = TABLE_MIME_TYPES.filter((type) => type in bundle).map((type) => [type, textOf(type)] as const);
  return { kind: output_type === "execute_result" ? "result" : "display", data: Object.fromEntries(forms), refusals };
}

/** The format stores text either whole or as a list of lines. */
function joined(text: unknown): string {
  return (Array.isArray(text) ? text : [text]).filter((line) => typeof line === "string").join("");
}
