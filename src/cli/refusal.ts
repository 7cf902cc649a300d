import type { Question, Refusal } from "../core/outcome";
import { shellWord } from "../format/shell";
import { printable } from "../format/text";

const SHOWN_CANDIDATES = 30;

/** What the editor would ask, as the options to pass. */
function remedy(question: Question): string[] {
  if (question.kind === "key") return [`Pass --key with one of: ${question.candidates.map(shellWord).join(" ")}`];
  if (question.kind === "decimal") {
    const { readings } = question;
    return [`Pass --decimal point for ${readings["."]}, or --decimal comma for ${readings[","]}.`];
  }
  if (question.kind === "cut") return [`Save the whole table, and evaluate that file: ${question.saveCode}`];
  if (question.kind === "cell") {
    const cells = question.candidates.map(({ cell, description }) => `  --cell ${cell}  ${description}`);
    return ["Pass one of:", ...cells];
  }
  const { candidates, guess } = question;
  const shown = candidates.slice(0, SHOWN_CANDIDATES);
  const width = Math.max(...shown.map(({ name }) => name.length));
  const example = [
    `--actual ${shellWord(guess.actual ?? "COL")}`,
    ...guess.predicted.map((name) => `--predicted ${shellWord(name)}`),
  ];
  return [
    "The numeric columns are:",
    ...shown.map(({ name, values }) => `  ${name.padEnd(width)}  ${values.join("  ")}`),
    ...(candidates.length > shown.length ? [`  and ${candidates.length - shown.length} more`] : []),
    `Pass --actual and --predicted.${guess.actual === undefined ? "" : ` The best guess is: ${example.join(" ")}`}`,
  ];
}

export function refusalAsText({ message, question }: Omit<Refusal, "kind">): string {
  return `${[`residual-lens: ${message}`, ...(question ? remedy(question) : [])].map(printable).join("\n")}\n`;
}
