import { expect, test } from "vitest";
import { reportAsMarkdown } from "../../src/format/markdown";
import { reportAsText } from "../../src/format/text";
import { evaluate, referenceText } from "../support/evaluate";

const finding = (kind, title) => ({ id: title, kind, title, text: "So.", advice: "Do.", plot: "fit" });
const [FAULT, TRAIT] = [finding("pattern", "Bias"), finding("trait", "Heavy tails")];

async function reportWith(...findings) {
  const report = await evaluate(referenceText("boston-holdout.csv"));
  return { ...report, models: [{ ...report.models[0], findings }] };
}

test("in text, a trait has no number, and alone leaves no finding", async () => {
  expect(reportAsText(await reportWith(FAULT, TRAIT))).toContain(
    "  1. Bias. So.\n     Do.\n  Note: Heavy tails. So. Do.\n",
  );
  expect(reportAsText(await reportWith(TRAIT))).toMatch(/Findings\n {2}None\..+Note: Heavy tails/s);
});

test("in Markdown, a trait is folded away and not bold", async () => {
  const [open, ...folded] = reportAsMarkdown(await reportWith(FAULT, TRAIT), "t").split("<details>");
  expect(open).toContain("- **Bias.** So.");
  expect(open).not.toContain("Heavy tails");
  expect(folded.join("")).toContain("- Note: Heavy tails. So. Do.");
});
