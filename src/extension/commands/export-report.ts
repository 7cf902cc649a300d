import * as vscode from "vscode";
import { formatCount } from "../../core/report/words";
import type { Format } from "../../format/export";
import { MAX_FLAGGED_ROWS } from "../../format/flagged-csv";
import { DEFAULT_FLAG_RULE, type FlagRule } from "../../format/flags";
import { exportFile } from "../sharing/export-file";
import { exportPlots } from "../sharing/export-plots";
import { finishedReport, registerOnShownReport } from "../sharing/shown-report";
import type { Panels } from "../views/panels";
import { COMMANDS } from "./ids";

/** Each detail says what of the data goes into the file, since it is made to be passed on. */
const exportItems = ({ threshold, robust }: FlagRule): (vscode.QuickPickItem & { format: Format | "png" })[] => [
  {
    format: "html",
    label: "$(browser) HTML",
    description: "The interactive report, in one file that opens offline",
    detail: "Includes rows of your data: the plotted values, and the worst rows' other cells",
  },
  {
    format: "markdown",
    label: "$(markdown) Markdown",
    description: "A summary for a pull request",
    detail: "Includes the actual and predicted values of the 5 worst rows",
  },
  {
    format: "json",
    label: "$(json) JSON",
    description: "Every number at full precision",
    detail: "Includes the actual and predicted values of the 100 worst rows",
  },
  {
    format: "png",
    label: "$(file-media) Plots as PNG",
    description: "One picture for each plot of the selected model",
    detail: "Shows rows of your data as points",
  },
  {
    format: "csv",
    label: "$(table) Flagged rows as CSV",
    description: `Rows with ${robust ? "robust " : ""}|z| > ${threshold}, worst first, up to ${formatCount(MAX_FLAGGED_ROWS)}`,
    detail: "Includes rows of your data, with all their cells",
  },
];

export function registerExportReport(panels: Panels, extensionUri: vscode.Uri): vscode.Disposable {
  return registerOnShownReport(COMMANDS.exportReport, panels, async (evaluation, connection) => {
    await finishedReport(evaluation);
    const flagRule = connection.flagging ?? DEFAULT_FLAG_RULE;
    const picked = await vscode.window.showQuickPick(exportItems(flagRule), { placeHolder: "Export the report as…" });
    if (picked?.format === "png") await exportPlots(evaluation, connection);
    else if (picked) await exportFile(evaluation, { format: picked.format, flagRule, extensionUri });
  });
}
