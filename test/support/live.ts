import { Evaluator } from "../../src/engine/evaluator";
import { outcomeOf } from "../../src/engine/worker/outcome";
import { Evaluation } from "../../src/live/evaluation";

/**
 * An evaluation of a text that the test rewrites, with the real evaluator on this thread. `later` wraps each promise
 * that the evaluation waits for, so that a test can decide their order.
 */
export function liveText(first, { later = (promise) => promise, choices = {}, conventions = () => ({}) } = {}) {
  const world = { text: first, writes: 0, engines: 0, remembered: choices, everRemembered: [], onChange: undefined };
  const source = {
    id: "table",
    title: "table",
    watch: (onChange) => ((world.onChange = onChange), { dispose() {} }),
    async look() {
      const { text, writes } = await later(Promise.resolve({ ...world }));
      if (text === null) throw new Error("It is gone.");
      const read = () => later(Promise.resolve({ content: { kind: "bytes", bytes: Buffer.from(text) } }));
      return { stamp: () => `${writes}`, read };
    },
  };
  function startEngine(content) {
    const evaluator = new Evaluator(content);
    let [queue, isDisposed] = [Promise.resolve(), false];
    const inTurn = (work, otherwise) => later((queue = queue.then(() => (isDisposed ? otherwise : work()))));
    world.engines++;
    return {
      evaluate: (options) => inTurn(() => outcomeOf(evaluator, options), { kind: "cancelled" }),
      query: (query) => inTurn(() => evaluator.query(query), null),
      dispose() {
        world.engines -= +!isDisposed;
        isDisposed = true;
      },
    };
  }
  const remember = (chosen) => world.everRemembered.push((world.remembered = chosen));
  const evaluation = new Evaluation(source, { startEngine, conventions, choices, remember });
  const write = (text) => Object.assign(world, { text, writes: world.writes + 1 });
  return { evaluation, world, write, rewrite: (text) => (write(text), evaluation.refresh()) };
}
