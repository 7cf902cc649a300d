import { expect, test } from "vitest";
import { ChoiceMemory } from "../../src/extension/choice-memory";
import { memoryStorage } from "./memory-storage";

test("choices are kept for each source, and the latest replace the earlier", async () => {
  const storage = memoryStorage();
  await new ChoiceMemory(storage).remember("a", { actual: "y", predictors: 3 });
  await new ChoiceMemory(storage).remember("a", { actual: "z" });
  expect(new ChoiceMemory(storage).recall("a")).toEqual({ actual: "z" });
  expect(new ChoiceMemory(storage).recall("b")).toEqual({});
});

test("beyond 200 sources, the one changed longest ago is forgotten", async () => {
  const memory = new ChoiceMemory(memoryStorage());
  for (let source = 0; source < 200; source++) await memory.remember(`${source}`, { predictors: source });
  await memory.remember("0", { predictors: 7 });
  await memory.remember("200", { predictors: 200 });
  expect(["0", "1", "2", "200"].map((source) => memory.recall(source).predictors)).toEqual([7, undefined, 2, 200]);
});

test("choices too large to keep also displace the earlier ones", async () => {
  const memory = new ChoiceMemory(memoryStorage());
  await memory.remember("a", { actual: "y" });
  await memory.remember("a", { actual: "y".repeat(5000) });
  expect(memory.recall("a")).toEqual({});
});

test("only data of the known format version is read", () => {
  const stored = (version: number) => memoryStorage({ choices: { version, entries: [["a", { actual: "y" }]] } });
  expect(new ChoiceMemory(stored(1)).recall("a")).toEqual({ actual: "y" });
  expect(new ChoiceMemory(stored(2)).recall("a")).toEqual({});
});
