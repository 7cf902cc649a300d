import { extname } from "node:path";
import { InputError } from "../core/report/outcome";
import { quoted } from "../core/report/words";
import { FORMAT_EXTENSIONS, FORMATS, type Format } from "../format/export";

export interface Output {
  format: Format;
  /** Absent for standard output. */
  path?: string;
}

export function outputOf(format: Format | undefined, path: string | undefined, hasOnlyMetrics: boolean): Output {
  if (path === "") throw new InputError("--out needs the name of a file.");
  const output =
    path === undefined || path === "-" ? { format: format ?? "text" } : { format: format ?? formatOf(path), path };
  if (output.format === "csv" && hasOnlyMetrics)
    throw new InputError("The CSV format lists flagged rows, and --metrics leaves them out. Drop one of the two.");
  return output;
}

function formatOf(path: string): Format {
  const extension = extname(path).slice(1).toLowerCase();
  const format = FORMATS.find((candidate) => FORMAT_EXTENSIONS[candidate].includes(extension));
  if (format) return format;
  const known = FORMATS.map((candidate) => `.${FORMAT_EXTENSIONS[candidate][0]}`).join(", ");
  throw new InputError(
    `The name ${quoted(path)} does not tell the format. Pass --format, or end it in one of: ${known}.`,
  );
}
