import type { NaiveReport, NaiveScore } from "../report/report";
import { counted } from "../report/words";
import { relativeTo } from "./phrases";

/** With a smaller share of the rows than this, a comparison says how many it rests on. */
const MOST_ROWS = 0.75;
/** A loss this slight at one step is a tie, and calls for no talk of horizons. */
const TIE = 1.02;

function nameOf({ season }: NaiveScore, isHorizonKnown: boolean): string {
  if (isHorizonKnown) return season > 1 ? `the seasonal naive forecast (${season} steps)` : "the naive forecast";
  return season > 1 ? `repeating the value ${season} steps before` : "repeating the previous value";
}

/** "12% below that of the naive forecast". The harder forecast comes first. */
function relations({ forecasts, isHorizonKnown }: NaiveReport, rows: number, theirs: string): string {
  const clauses = forecasts
    .toSorted((a, b) => b.ratio - a.ratio)
    .map((score) => {
      const basis =
        score.rows < MOST_ROWS * rows ? `, on the ${counted(score.rows, "row")} for which the table holds it` : "";
      const relation = relativeTo(score.ratio, theirs);
      return `${relation === "the same as" && theirs !== "that of" ? `${relation} ${theirs}` : relation} ${nameOf(score, isHorizonKnown)}${basis}`;
    });
  return clauses.join(", and ");
}

function horizonNeeded({ forecasts, winsFrom }: NaiveReport): string {
  if (winsFrom === undefined || forecasts.every(({ ratio }) => ratio < TIE)) return "";
  return winsFrom === null
    ? " It would not beat a naive forecast at any horizon that the table can test."
    : ` It beats a naive forecast only if it was made ${winsFrom} or more steps ahead.`;
}

const hasSeries = ({ forecasts }: NaiveReport) => forecasts[0].series !== undefined;

/** Follows "RMSE is 4.5". */
export function describeAgainstNaive(report: NaiveReport, rows: number): string {
  const comparison = hasSeries(report)
    ? `. With each series counted equally, errors are ${relations(report, rows, "those of")}`
    : report.forecasts.some((score) => score.rows < MOST_ROWS * rows)
      ? `. Errors are ${relations(report, rows, "those of")}`
      : `, ${relations(report, rows, "that of")}`;
  return `${comparison}.${horizonNeeded(report)}`;
}

/** With no known horizon, only a tie or a loss is worth the space. */
export function describeLeaderAgainstNaive(name: string, report: NaiveReport, rows: number): string | undefined {
  if (!report.isHorizonKnown && report.forecasts.every(({ ratio }) => ratio < 1 / TIE)) return undefined;
  return `The errors of ${name} are ${relations(report, rows, "those of")}.${horizonNeeded(report)}`;
}
