import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { watchFiles } from "../../src/live/watch-files";

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

const FOLLOW = undefined;
const [WRITING, EDITED] = ["a.csv is being written.", "a.csv has unsaved edits."];

// Each look is the saved version, and after a plus the unsaved one.
test.each([
  ["one write", "1 2 2 2", true, [FOLLOW]],
  ["writing that goes on", "1 2 3 4 4", true, [WRITING, WRITING, FOLLOW]],
  ["a write with live refresh off", "1 2 2", false, ["a.csv has changed, and live refresh is off."]],
  ["typing", "1 1+1 1+1 1+2", true, [EDITED, EDITED]],
  ["a write under unsaved edits", "1+1 2+1 2+1", true, [FOLLOW]],
  ["a revert", "1+1 1 1", true, [FOLLOW]],
  ["typing just after a write", "1 2 2+1 2+1", true, [EDITED, FOLLOW]],
])("%s", async (_, looks, isOn, calls) => {
  const states = looks.split(" ").map((look) => look.split("+"));
  const state = async () => {
    const [saved, edits] = states.length > 1 ? states.shift() : states[0];
    return { saved, edits };
  };
  const onChange = vi.fn();
  const watcher = watchFiles([{ name: "a.csv", state, listen: () => ({ dispose() {} }) }], () => isOn, onChange);
  await vi.advanceTimersByTimeAsync(10_000);
  watcher.dispose();
  expect(onChange.mock.calls.map(([cause]) => cause)).toEqual(calls);
});
