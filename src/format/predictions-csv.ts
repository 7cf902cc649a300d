import type { Ask } from "../core/report/queries";
import { csvLines } from "./csv";
import { answerTo } from "./export";

/** A fit's rows as CSV, a page at a time, so that the whole text is never in memory. */
export async function* predictionsAsCsv(ask: Ask): AsyncGenerator<string> {
  for (let from = 0, total = 1; from < total;) {
    const page = await answerTo({ kind: "predictions", model: 0, from }, ask);
    yield csvLines(from === 0 ? [page.header, ...page.rows] : page.rows);
    [from, total] = [from + page.rows.length, page.total];
  }
}
