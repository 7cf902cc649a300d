import fc from "fast-check";
import { DomUtils, parseDocument } from "htmlparser2";
import MarkdownIt from "markdown-it";
import { expect, test } from "vitest";
import { reportAsMarkdown } from "../../src/format/markdown";
import { markdownTable, markdownText } from "../../src/format/markdown-syntax";
import { csv, evaluate, referenceText } from "../support/evaluate";

const markdown = new MarkdownIt({ html: true, linkify: true });
const tagsOf = (html) => [...html.matchAll(/<(\w+)/g)].map(([, tag]) => tag);
const shown = (html) => DomUtils.textContent(parseDocument(html)).replaceAll("\u2060", "").trim();

const PIECES = [
  ..."|\\`*_~[]()<>&#!@:$-+=.1a ",
  "<b>",
  "&amp;",
  "![x](y)",
  "https://a.example",
  "www.a.example",
  "```",
];
const markup = fc.array(fc.constantFrom(...PIECES), { minLength: 1 }).map((pieces) => pieces.join("").trim());

test("any text shows as it is, in a paragraph and in a cell", () => {
  // A bare domain is a link to markdown-it, but not to GitHub.
  markdown.linkify.set({ fuzzyLink: false });
  fc.assert(
    fc.property(markup.filter(Boolean), (text) => {
      const paragraph = markdown.render(markdownText(text));
      expect([tagsOf(paragraph), shown(paragraph)]).toEqual([["p"], text]);
      const table = markdown.render(markdownTable([[text, "end"]]));
      expect([tagsOf(table), shown(table)]).toEqual([["table", "thead", "tr", "th", "th"], `${text}\nend`]);
    }),
    { numRuns: 2000, seed: 1 },
  );
});

test.each(["@octocat", "#12", "GH-12", ":smile:", "www.a.example"])("GitHub finds no %s", (text) => {
  expect(DomUtils.textContent(parseDocument(markdown.render(markdownText(text))))).not.toContain(text);
});

test("the headline is open, and the rest is folded", async () => {
  const text = reportAsMarkdown(await evaluate(referenceText("boston-holdout.csv")), "boston.csv");
  const [open, ...folds] = text.split("<details>");
  expect(open).toContain("| RMSE | 4.589 |");
  expect(open.split("\n").length).toBeLessThan(30);
  expect(folds.at(-1)).toContain("| 76 | 50.00 | 32.78 | 17.22 | 3.71 |");
});

test("markup in a file's names makes no tag", async () => {
  const name = "<img src=x>|[a](b)`c`</details>";
  const report = await evaluate(csv({ y: [1, 2, 3], [name]: [1, 2, 4], p: [2, 2, 3] }), {
    actual: "y",
    predicted: [name, "p"],
  });
  const html = markdown.render(reportAsMarkdown(report, name));
  expect(tagsOf(html).filter((tag) => ["img", "a", "code"].includes(tag))).toEqual([]);
  expect(html.match(/<details>/g)).toHaveLength(html.match(/<\/details>/g).length);
  expect(shown(html)).toContain(name);
});

test("a hundred models fit in a comment on GitHub", async () => {
  const actual = Array.from({ length: 60 }, (_, row) => 10 + row);
  const models = Array.from({ length: 100 }, (_, at) => [`pred_${at}`, actual.map((y) => y + at * Math.sin(y * at))]);
  const report = await evaluate(csv({ actual, ...Object.fromEntries(models) }));
  expect(report.models).toHaveLength(100);
  expect(reportAsMarkdown(report, "many.csv").length).toBeLessThan(65_536);
});

test("of many models, the picked one and the best are detailed, and no table loses them", async () => {
  const actual = Array.from({ length: 60 }, (_, row) => 10 + row);
  const models = Array.from({ length: 60 }, (_, at) => [`p${at}`, actual.map((y) => y + (60 - at) * Math.sin(y * y))]);
  const report = await evaluate(csv({ actual, ...Object.fromEntries(models) }), {
    actual: "actual",
    predicted: models.map(([name]) => name),
  });
  const text = reportAsMarkdown(report, "many.csv", "p3");
  const worstRows = text.slice(text.indexOf("Worst rows"));
  expect(worstRows.match(/(?<=\*\*p)\d+/g).map(Number)).toEqual([3, 59, 58, 57, 56, 55, 54, 53]);
  expect(shown(markdown.render(worstRows))).toContain("8 of 60 models: p3 and the best of the others.");
  expect(text.split("<details>")[0]).toContain("| p59 |");
});

test("a report of an earlier version says so under its title", async () => {
  const report = await evaluate(referenceText("boston-holdout.csv"));
  expect(reportAsMarkdown(report, "b")).not.toContain("earlier version");
  expect(reportAsMarkdown({ ...report, outdated: "It is *gone*" }, "b").split("\n\n")[1]).toBe(
    "**This report is of an earlier version.** It is \\*gone\\*",
  );
});
