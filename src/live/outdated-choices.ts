import type { Choices } from "../core/choices/choices";
import { namesIn, ROLE_NAMES } from "../core/choices/roles";
import type { Outcome } from "../core/report/outcome";
import { listed } from "../core/report/words";

export interface Attempt {
  /** The user's choices from now on: the rows may be back in, and the cell may have moved. */
  wanted: Choices;
  /** Those of them that gave the outcome. */
  choices: Choices;
  outcome: Outcome;
}

const ROWS_PUT_BACK =
  "The rows that were left out are back in, as this version of the table may number them otherwise.";

function withoutColumn(choices: Choices, name: string): Choices {
  const rest = {
    ...choices,
    predicted: choices.predicted?.filter((column) => column !== name),
    filter: choices.filter?.filter(({ column }) => column !== name),
  };
  if (rest.actual === name) rest.actual = undefined;
  for (const role of ROLE_NAMES) {
    if (namesIn(role, rest[role] ?? "", (whole) => whole === name).includes(name)) rest[role] = undefined;
  }
  const isKept = (choice: unknown) => choice !== undefined && !(Array.isArray(choice) && choice.length === 0);
  return Object.fromEntries(Object.entries(rest).filter(([, choice]) => isKept(choice)));
}

/**
 * Evaluates with choices that may have been made for another version. Those whose columns have gone are passed over,
 * and so are the rows left out, unless they were numbered on this version.
 */
export async function evaluateWithOldChoices(
  given: Choices,
  areRowsTheSame: boolean,
  evaluate: (choices: Choices) => Promise<Outcome>,
): Promise<Attempt> {
  const putsRowsBack = given.leaveOut !== undefined && !areRowsTheSame;
  const wanted = putsRowsBack ? { ...given, leaveOut: undefined } : given;
  const gone: string[] = [];
  let [choices, outcome] = [wanted, await evaluate(wanted)];
  while (outcome.kind === "refusal" && outcome.missingColumn !== undefined && !gone.includes(outcome.missingColumn)) {
    gone.push(outcome.missingColumn);
    choices = withoutColumn(choices, outcome.missingColumn);
    outcome = await evaluate(choices);
  }
  if (outcome.kind !== "report") return { wanted, choices, outcome };

  const lost = `The table lacks ${gone.length === 1 ? "a column" : "columns"} chosen earlier (${listed(gone)}), so the report does without.`;
  const notes = [...(putsRowsBack ? [ROWS_PUT_BACK] : []), ...(gone.length > 0 ? [lost] : []), ...outcome.report.notes];
  const noted = { ...outcome, report: { ...outcome.report, notes } };
  const cell = wanted.cell === undefined ? undefined : outcome.trace?.cell;
  if (!cell) return { wanted, choices, outcome: noted };
  const whereItIs = { cell: cell.number, cellMarks: cell.marks };
  return { wanted: { ...wanted, ...whereItIs }, choices: { ...choices, ...whereItIs }, outcome: noted };
}
