import type { Export, Exportable, Format } from "./export";

/** A format's code is loaded only when it is used, to keep start-up short. */
export async function render(format: Format, subject: Exportable): Promise<Export> {
  const { report, title } = subject;
  switch (format) {
    case "json":
      return { content: `${JSON.stringify(report, null, 2)}\n` };
    case "text":
      return { content: (await import("./text")).reportAsText(report) };
    case "markdown":
      return { content: (await import("./markdown")).reportAsMarkdown(report, title, subject.model) };
    case "html":
      return { content: await (await import("./html")).reportAsHtml(subject) };
    case "csv":
      return (await import("./flagged-csv")).flaggedRowsAsCsv(subject);
  }
}
