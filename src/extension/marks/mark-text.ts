import { MarkdownString } from "vscode";
import { counted, formatCount, quoted } from "../../core/report/words";
import { OUTLIER_Z } from "../../core/residuals/z-limits";
import { describeValues, formatZ } from "../../format/plot-text";
import type { MarkedRow, MarkedRows } from "./marked-rows";

export function isOutlier({ z }: MarkedRow): boolean {
  return Math.abs(z) > OUTLIER_Z;
}

function headline(row: MarkedRow, { robust }: MarkedRows): string {
  return `${isOutlier(row) ? "Outlier" : "Unusual row"}: ${robust ? "robust z" : "z"} = ${formatZ(row.z)}`;
}

function subject({ model, actual }: MarkedRows): string {
  return `${quoted(model)} against ${quoted(actual)}`.replace(/\s/g, " ");
}

/** As plain text, for the Problems panel. */
export function markSummary(row: MarkedRow, marks: MarkedRows): string {
  return `${headline(row, marks)}. ${describeValues(row).join(", ")} (${subject(marks)})`;
}

/** The user's names go on one line of a code block, as escaping would still let an address become a link. */
export function markHover(row: MarkedRow, marks: MarkedRows): MarkdownString {
  const rank = `Number ${formatCount(row.rank)} of ${counted(marks.count, "row")} with |z| > ${marks.threshold}`;
  return new MarkdownString(`**${headline(row, marks)}**\n\n${describeValues(row).join(" · ")}\n`)
    .appendCodeblock(subject(marks), "plaintext")
    .appendText(`${rank}, by Residual Lens.`);
}
