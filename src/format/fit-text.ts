import type { Coefficient, FitReport, Influence } from "../core/report/fit-report";
import { capitalized, counted, formatCount, formatNumber, formatP, pClause, placeName, placeNoun } from "./numbers";
import type { TextTable } from "./report-tables";

const SHOWN_ROWS = 5;
const STAR_LIMITS = [0.05, 0.01, 0.001];
export const STAR_KEY = STAR_LIMITS.map((limit, at) => `${"*".repeat(at + 1)} p < ${limit}`).join(", ");

interface FitColumn<Row> {
  title: string;
  meaning: string;
  text: (row: Row, index: number) => string;
}

const optional = (value: number | undefined, digits?: number) =>
  value === undefined ? "" : formatNumber(value, digits);

export function coefficientColumns({ influence: { without } }: FitReport): FitColumn<Coefficient>[] {
  const refitted = (estimates: (number | null)[]): FitColumn<Coefficient> => ({
    title: "Without influential",
    meaning: "The estimate when the influential rows are left out of the fit.",
    text: (_, index) => optional(estimates[index] ?? undefined) || "none",
  });
  return [
    {
      title: "Estimate",
      meaning: "The change in the target for one more unit of this feature, with the others held.",
      text: ({ estimate }) => formatNumber(estimate),
    },
    { title: "Std. error", meaning: "The estimate's standard error.", text: ({ stdError }) => formatNumber(stdError) },
    {
      title: "Standardized",
      meaning: "The estimate for one training standard deviation of this feature.",
      text: ({ standardized }) => optional(standardized),
    },
    { title: "t", meaning: "The estimate over its standard error.", text: ({ t }) => formatNumber(t, 3) },
    {
      title: "p",
      meaning: "How often a feature with no effect would give a t this large.",
      text: ({ p }) => formatP(p),
    },
    { title: "Sig.", meaning: STAR_KEY, text: ({ p }) => "*".repeat(STAR_LIMITS.filter((limit) => p < limit).length) },
    {
      title: "VIF",
      meaning: "How many times the other features inflate this estimate's variance. Above 10 is high.",
      text: ({ vif }) => optional(vif, 3),
    },
    ...(without ? [refitted(without.estimates)] : []),
  ];
}

export const INFLUENCE_COLUMNS: FitColumn<Influence["rows"][number]>[] = [
  {
    title: "Leverage",
    meaning: "How unusual the row's features are, from 0 to 1.",
    text: ({ leverage }) => formatNumber(leverage, 3),
  },
  {
    title: "Studentized",
    meaning: "The residual, in standard errors of the fit that lacks this row.",
    text: ({ studentized }) => formatNumber(studentized, 3),
  },
  {
    title: "Cook's D",
    meaning: "Cook's distance: how far the fit moves without this row.",
    text: ({ cooksDistance }) => formatNumber(cooksDistance, 3),
  },
];

export function summarizeFit({ r2, adjR2, f, fP, dfModel, dfResidual }: FitReport): string {
  return `R² ${formatNumber(r2)}, adjusted R² ${formatNumber(adjR2)}. F ${formatNumber(f)} on ${dfModel} and ${formatCount(dfResidual)} degrees of freedom, ${pClause(fP)}.`;
}

export function summarizeSquares({ sst, ssr, sse }: FitReport): string {
  return `SST ${formatNumber(sst)} = SSR ${formatNumber(ssr)} + SSE ${formatNumber(sse)}`;
}

export function summarizeInfluence({ r2, influence: { count, cutoff, without } }: FitReport): string {
  const above = `a Cook's distance above ${formatNumber(cutoff, 2)}.`;
  if (count === 0) return `No training row has ${above}`;
  const change =
    without &&
    ` Without ${count === 1 ? "it" : "them"}, R² goes from ${formatNumber(r2)} to ${formatNumber(without.r2)}.`;
  return `${counted(count, "training row has", "training rows have")} ${above}${change ?? ""}`;
}

function cellsOf<Row>(heading: string, rows: Row[], labelOf: (row: Row) => string, columns: FitColumn<Row>[]) {
  return [
    [heading, ...columns.map(({ title }) => title)],
    ...rows.map((row, index) => [labelOf(row), ...columns.map(({ text }) => text(row, index))]),
  ];
}

export function fitTables(fit: FitReport): TextTable[] {
  const worst = fit.influence.rows.slice(0, SHOWN_ROWS);
  const coefficients = {
    title: `Linear fit of ${fit.target} on ${counted(fit.trainRows, "training row")} (${STAR_KEY})`,
    rows: cellsOf("Term", fit.coefficients, ({ name }) => name, coefficientColumns(fit)),
    remark: `${summarizeFit(fit)} ${summarizeSquares(fit)}.`,
  };
  if (worst.length === 0) return [coefficients];
  const rows = cellsOf(capitalized(placeNoun(worst[0])), worst, placeName, INFLUENCE_COLUMNS);
  return [coefficients, { title: "Most influential rows", rows, remark: summarizeInfluence(fit) }];
}
