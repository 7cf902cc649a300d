import type { ColumnQuestion, Question, Refusal } from "../core/report/outcome";
import { shellWord } from "../format/shell";
import { printable } from "../format/text";

const SHOWN_CANDIDATES = 30;
const TRUTH_REMEDY = "If the actual values are in another file, pass it as --truth FILE.";

function columnLines(candidates: ColumnQuestion["candidates"]): string[] {
  const shown = candidates.slice(0, SHOWN_CANDIDATES);
  const width = Math.max(...shown.map(({ name }) => name.length));
  return [
    "The numeric columns are:",
    ...shown.map(({ name, values }) => `  ${name.padEnd(width)}  ${values.join("  ")}`),
    ...(candidates.length > shown.length ? [`  and ${candidates.length - shown.length} more`] : []),
  ];
}

/** What the editor would ask, as the options to pass. */
function remedy(question: Question): string[] {
  if (question.kind === "key") return [`Pass --key with one of: ${question.candidates.map(shellWord).join(" ")}`];
  if (question.kind === "truth") return [TRUTH_REMEDY];
  if (question.kind === "decimal") {
    const { readings } = question;
    return [`Pass --decimal point for ${readings["."]}, or --decimal comma for ${readings[","]}.`];
  }
  if (question.kind === "cut") return [`Save the whole table, and evaluate that file: ${question.saveCode}`];
  if (question.kind === "slice") return ["Pass --slice rows to score just those, or --slice whole for a preview."];
  // Only a kernel's variables raise it.
  if (question.kind === "pairing") return [];
  if (question.kind === "cell") {
    const cells = question.candidates.map(({ cell, description }) => `  --cell ${cell}  ${description}`);
    return ["Pass one of:", ...cells];
  }
  if (question.kind === "fit") {
    const numeric = question.candidates.filter(({ isNumeric }) => isNumeric);
    return [
      ...columnLines(numeric),
      `Pass --target, as in --target ${shellWord(question.guess)}, and --feature for each feature to keep.`,
    ];
  }
  const { candidates, guess } = question;
  const example = [
    `--actual ${shellWord(guess.actual ?? "COL")}`,
    ...guess.predicted.map((name) => `--predicted ${shellWord(name)}`),
  ];
  return [
    ...columnLines(candidates),
    `Pass --actual and --predicted.${guess.actual === undefined ? "" : ` The best guess is: ${example.join(" ")}`}`,
    TRUTH_REMEDY,
    "If the table has no predictions yet, fit a linear baseline: residual-lens fit FILE --target COL",
  ];
}

export function refusalAsText({ message, question }: Omit<Refusal, "kind">): string {
  return `${[`residual-lens: ${message}`, ...(question ? remedy(question) : [])].map(printable).join("\n")}\n`;
}
