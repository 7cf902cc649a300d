import fc from "fast-check";
import { expect, test } from "vitest";
import { liveText } from "../support/live";

/** `predicted` is too low by `error`, and `second` by 100 more. So a report's bias names its version and its column. */
const table = (error) =>
  `actual,predicted,second,name\n${[1000, 3000, 2000, 4000].map((y) => `${y},${y - error},${y - error - 100},x\n`).join("")}`;
const CHOICES = [{}, { predicted: ["second"] }, { leaveOut: [1] }, { order: "name" }, { predicted: ["absent"] }];

const event = fc.oneof(
  fc.record({ write: fc.constantFrom("good", "good", "empty", "gone"), isHeld: fc.boolean() }),
  fc.record({ choose: fc.constantFrom(...CHOICES) }),
  fc.record({ call: fc.constantFrom("refresh", "retry", "cancel", "markIfEarlier") }),
);

test("whatever happens, and in whatever order it finishes, a report is current or is marked", async () => {
  const events = fc.array(fc.tuple(event, fc.nat(6)), { minLength: 1, maxLength: 10 });
  const property = fc.asyncProperty(events, fc.scheduler(), async (steps, scheduler) => {
    const { evaluation, world, write } = liveText(table(1), { later: (promise) => scheduler.schedule(promise) });
    const advance = async (count) => {
      for (let step = 0; step < count; step++) {
        await new Promise(setImmediate);
        if (scheduler.count() === 0) return;
        await scheduler.waitNext(1);
      }
    };
    let error = 1;
    /** Whether the last thing to happen asked for a report of the table as it is. */
    let isFollowed = true;
    void evaluation.refresh();
    for (const [step, finishing] of steps) {
      await advance(finishing);
      if (step.write) {
        write({ good: table(++error), empty: "", gone: null }[step.write]);
        world.onChange(step.isHeld ? "It was edited." : undefined);
      } else if (step.choose) void evaluation.choose(step.choose);
      else void evaluation[step.call]();
      if (step.call !== "markIfEarlier") isFollowed = !step.isHeld && step.call !== "cancel";
    }
    await advance(Infinity);

    const { progress, outcome, staleBecause, choices } = evaluation.state;
    expect(progress).toBeUndefined();
    expect(world.engines).toBeLessThanOrEqual(1);
    if (isFollowed && world.text && choices.order === undefined)
      expect([outcome.kind, staleBecause]).toEqual(["report", undefined]);
    if (outcome.kind === "report") {
      const model = outcome.report.models.find(({ name }) => name === (choices.predicted?.[0] ?? "predicted"));
      const bias = model.metrics.bias.value;
      const isOfWhatIsThere = !!world.text && bias === error + (model.name === "second" ? 100 : 0);
      expect(staleBecause === undefined).toBe(isOfWhatIsThere);
      expect(model.rows).toBe(choices.leaveOut ? 3 : 4);
      const answer = evaluation.query({ kind: "histogram", model: outcome.report.models.indexOf(model) });
      await advance(Infinity);
      expect((await answer).mean).toBe(bias);
    }
    evaluation.dispose();
    expect(world.engines).toBe(0);
  });
  await fc.assert(property, { seed: 13, numRuns: 1500 });
}, 60_000);
