import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { CHECKS } from "../../src/core/findings/registry";
import { METRICS } from "../../src/core/metrics/registry";

test.each([
  ["metrics", METRICS],
  ["findings", CHECKS],
])("docs/%s.md has every id", (page, registry) => {
  const text = readFileSync(`docs/${page}.md`, "utf8");
  expect(registry.map(({ id }) => id).filter((id) => !text.includes(`\`${id}\``))).toEqual([]);
});
