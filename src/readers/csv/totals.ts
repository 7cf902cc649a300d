const TOTAL =
  /^((grand|sub|overall)[- ]?)?(totals?|totale|totaal|totalt|sum|summe|somme|suma|soma|gesamt(summe|ergebnis)?|total g[eé]n[eé]ral|итого|всего|合计|总计|合計|합계|mean|average|avg|overall|mittelwert|moyenne|promedio|平均值?|rmse|mae|mse|mape):?$/i;
const OTHER_SUMMARY = /^(min(imum)?|max(imum)?|median|std|sd|stdev|count|r2|r²):?$/i;

/** A record's first cell that is not blank. */
export function labelOf(cells: string[]): string | undefined {
  return cells.find((cell) => cell.trim() !== "")?.trim();
}

export function totalLabelOf(cells: string[]): string {
  return labelOf(cells)?.toLowerCase() ?? "";
}

export function isSubtotal(label: string): boolean {
  return /(^sub-?|\s)total$/i.test(label);
}

/**
 * The labels of the summary rows that end a table, given its preview. A label that occurs higher up too
 * is a category, as "Total" is in a hierarchy of forecasts.
 */
export function findTotals(rows: string[][]): string[] {
  const labels = rows.map(totalLabelOf);
  // A line or two of remarks may follow the totals.
  const isFooter = (index: number) =>
    TOTAL.test(labels[index]) ||
    OTHER_SUMMARY.test(labels[index]) ||
    rows[index].filter((cell) => cell.trim()).length < 2;
  const footer = labels.slice(labels.findLastIndex((_, index) => !isFooter(index)) + 1);
  return confirmedTotals(
    footer.filter((label) => TOTAL.test(label) || OTHER_SUMMARY.test(label)),
    labels,
  );
}

/** The candidates that occur only once among `labels`. A maximum or a count is a summary only beside a total or a mean. */
export function confirmedTotals(candidates: string[], labels: string[]): string[] {
  const totals = candidates.filter((label) => labels.indexOf(label) === labels.lastIndexOf(label));
  return totals.some((label) => TOTAL.test(label)) ? totals : [];
}
