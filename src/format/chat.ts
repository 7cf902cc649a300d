import type { Refusal } from "../core/report/outcome";
import type { Outliers, Report } from "../core/report/report";
import { fewFolds, fewHorizons } from "./part-tables";

const SHOWN_OUTLIERS = 10;
const SHOWN_GROUPS = 10;
const SHOWN_COLUMNS = 100;

/** Where the worst rows are, but nothing that they hold: an index label is a cell too. */
function withoutCells({ rows, ...counts }: Outliers) {
  return { ...counts, rows: rows.slice(0, SHOWN_OUTLIERS).map(({ file, line, row, z }) => ({ file, line, row, z })) };
}

/** The list under its name, and the count of what was cut, as `foldsOmitted`. */
function cutShort<Item>(name: string, all: Item[] | undefined, few: (all: Item[]) => Item[]) {
  if (!all) return {};
  const kept = few(all);
  return { [name]: kept, [`${name}Omitted`]: all.length - kept.length || undefined };
}

/** For a language model: every number exact, the long lists cut short, and no row of the data. */
export function reportForChat({ columns, models, ...report }: Report): string {
  return JSON.stringify({
    ...report,
    columns: { ...columns, all: undefined, numeric: columns.numeric.slice(0, SHOWN_COLUMNS) },
    models: models.map(({ outliers, series, horizons, folds, ...model }) => ({
      ...model,
      outliers: outliers && withoutCells(outliers),
      ...cutShort("horizons", horizons, fewHorizons),
      ...cutShort("folds", folds, fewFolds),
      series: series && {
        ...series,
        groups: series.groups.slice(0, SHOWN_GROUPS),
        omitted: series.omitted + Math.max(0, series.groups.length - SHOWN_GROUPS),
      },
    })),
  });
}

/** The cause, and the inputs of the tool that would answer its question. The question's sample values stay behind. */
export function refusalForChat({ message, question }: Refusal): string {
  switch (question?.kind) {
    case "columns": {
      const names = question.candidates.slice(0, SHOWN_COLUMNS).map(({ name }) => name);
      return `${message} Call again with "actual" and "predicted", from: ${JSON.stringify(names)}.`;
    }
    case "decimal":
      return 'The numbers could have a decimal point or a decimal comma. Ask the user, and call again with "decimal".';
    case "cell":
      return `${message} Call again with "cell", from: ${question.candidates.map(({ cell }) => cell).join(", ")}.`;
    case "slice":
      return `${message} Ask the user, and call again with "slice" as "rows" or "whole".`;
    default:
      return message;
  }
}
