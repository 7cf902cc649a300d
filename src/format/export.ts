import type { Choices } from "../core/choices/choices";
import { InputError } from "../core/report/outcome";
import type { Answer, Ask, Query, QueryKind } from "../core/report/queries";
import type { Report } from "../core/report/report";
import type { FlagRule } from "./flags";

/** The file extensions of each format. The first is the usual one. */
export const FORMAT_EXTENSIONS = {
  text: ["txt"],
  json: ["json"],
  markdown: ["md", "markdown"],
  html: ["html", "htm"],
  csv: ["csv"],
};

export type Format = keyof typeof FORMAT_EXTENSIONS;
export const FORMATS = Object.keys(FORMAT_EXTENSIONS) as Format[];

/** A report, and the means to learn more about it. */
export interface Exportable {
  /** The short name of its source. */
  title: string;
  report: Report;
  choices: Choices;
  /** The name of the model that the user picked. */
  model?: string;
  /** Which rows are flagged. The default is those of the report. */
  flagRule?: FlagRule;
  ask: Ask;
  /** Reads one of the bundles in `dist/`. */
  readBundle: (name: string) => Promise<string>;
}

export interface Export {
  content: string;
  /** What had to be left out, where the format has no room to say so. */
  caveat?: string;
}

/** An export cannot do without an answer, as a view can. */
export async function answerTo<Kind extends QueryKind>(
  query: Query<Kind> & { kind: Kind },
  ask: Ask,
): Promise<Answer<Kind>> {
  const answer = await ask(query as Query);
  if (answer === null) throw new InputError("The data or the report changed during the export. Export it again.");
  return answer;
}
