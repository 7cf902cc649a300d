import type { Choices } from "../core/choices/choices";
import { CARRIED_ROLES } from "../core/choices/roles";
import type { Trace } from "../core/choices/trace";
import type { Report } from "../core/report/report";
import type { ModelScore } from "../protocol/messages";

interface Scores {
  version: string;
  trace: Trace;
  /** When the version was first seen. */
  time: number;
  /** The choices and the guessed columns that gave them, apart from any rows left out. */
  basis: string;
  models: ModelScore[];
}

/** Rows that are added this soon after a change are taken for more of the same run. */
const RUN_PAUSE_MS = 60_000;

const isOtherCell = ({ cell }: Trace, before: Trace) =>
  !!cell && !cell.marks.some((mark) => before.cell?.marks.includes(mark));

/** Differs once a notebook's cell has moved, or is read from the open notebook in place of its file. */
const placeOf = ({ cell }: Trace) => cell && `${cell.number} ${cell.marks[0]}`;

/** The scores of the last two runs that wrote a source. */
export class ScoreHistory {
  private latest: Scores | undefined;
  private previous: Scores | undefined;

  /** Returns the scores of the run before, unless other columns or choices would be mistaken for a change in the model. */
  add(version: string, choices: Choices, report: Report, trace: Trace): ModelScore[] | undefined {
    const chosen = { ...choices, rankBy: undefined, leaveOut: undefined, cell: undefined, cellMarks: undefined };
    const basis = JSON.stringify([chosen, CARRIED_ROLES.map((role) => report.columns[role])]);
    const models = report.models.map(({ name, actual, split, rows, metrics, beforeLeavingOut }) => ({
      name,
      actual,
      split,
      ...(beforeLeavingOut ?? { rows, metrics }),
    }));
    const { latest } = this;
    const hasOnlyMoved =
      !!latest && placeOf(trace) !== placeOf(latest.trace) && JSON.stringify(models) === JSON.stringify(latest.models);
    const isNew = !latest || (version !== latest.version && !hasOnlyMoved);
    if (latest && isOtherCell(trace, latest.trace)) this.previous = undefined;
    else if (isNew && !(trace.extendsEarlier && this.isRunUnderWay())) this.previous = latest;
    this.latest = { version, trace, time: isNew ? Date.now() : latest.time, basis, models };
    return !choices.leaveOut?.length && basis === this.previous?.basis ? this.previous.models : undefined;
  }

  /** Whether the latest version may be only the first batches of a run. One with the last run's rows is whole. */
  private isRunUnderWay(): boolean {
    const { latest, previous } = this;
    if (!latest || !previous) return false;
    const lacking = previous.trace.rows - latest.trace.rows;
    return lacking > 0 || ((lacking < 0 || latest.trace.extendsEarlier) && Date.now() - latest.time < RUN_PAUSE_MS);
  }
}
