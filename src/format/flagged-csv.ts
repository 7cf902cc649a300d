import type { Flags } from "../core/report/queries";
import { csvLines, type CsvCell } from "./csv";
import { answerTo, type Export, type Exportable } from "./export";
import { DEFAULT_FLAG_RULE, flagOf } from "./flags";
import { formatCount } from "./numbers";

export const MAX_FLAGGED_ROWS = 100_000;
/** Over all models, so that a wide table or many models cannot exhaust the memory. */
const MAX_CELLS = 5_000_000;
const PLACES = ["file", "line", "label", "row"] as const;

/** Every model's flagged rows, worst first, each with all its other cells. */
export async function flaggedRowsAsCsv({
  report: { models, columns, outdated },
  flagRule = DEFAULT_FLAG_RULE,
  ask,
}: Exportable): Promise<Export> {
  const { threshold, robust } = flagRule;
  const limit = Math.min(MAX_FLAGGED_ROWS, Math.ceil(MAX_CELLS / columns.all.length / models.length));
  const flagsOf: Flags[] = [];
  for (const model of models.keys()) {
    flagsOf.push(await answerTo({ kind: "flags", model, threshold, robust, limit, whole: true }, ask));
  }
  const places = PLACES.filter(
    (place) => place === "row" || flagsOf.some(({ rows }) => rows[0]?.[place] !== undefined),
  );
  const own = [
    "model",
    ...places,
    "actual",
    "predicted",
    "residual",
    robust ? "robust z" : "z",
    "flag",
    ...(outdated ? ["version"] : []),
  ];
  const others = [...new Set(flagsOf.flatMap(({ otherColumns }) => otherColumns))];
  const body = flagsOf.flatMap(({ rows, otherColumns }, model) => {
    const positions = others.map((name) => otherColumns.indexOf(name));
    return rows.map((row): CsvCell[] => [
      models[model].name,
      ...places.map((place) => row[place]),
      ...[row.actual, row.predicted, row.residual, row.z],
      flagOf(row.z, threshold),
      ...(outdated ? [`earlier: ${outdated}`] : []),
      ...positions.map((position) => row.cells[position]),
    ]);
  });
  const flagged = flagsOf.reduce((sum, { beyond }) => sum + beyond.count, 0);
  const header = [...own, ...others.map((name) => (own.includes(name) ? `${name} (source)` : name))];
  const cut = `The file holds the worst ${formatCount(body.length)} of ${formatCount(flagged)} flagged rows.`;
  return { content: csvLines([header, ...body]), caveat: body.length < flagged ? cut : undefined };
}
