import { times } from "./random";

// Simulated tables whose rows are not independent, in the form of scenarios.ts.

const day = (number) => new Date(Date.UTC(2015, 0, 5 + number)).toISOString().slice(0, 10);
const fromTable = (build) => (random) => {
  const table = build(random);
  return (at) => table[at];
};

/** Each clinic has its own error under each model, and its size differs. */
const clinics = (count, sizeOfB = 1) =>
  fromTable((random) => {
    const effects = times(count, () => ({
      a: random.normal(0, 3),
      b: random.normal(0, 3),
      kind: random.pick([..."wxyz"]),
    }));
    return times(900, () => {
      const at = Math.floor(count * random.uniform() ** 1.5);
      const [{ a, b, kind }, actual] = [effects[at], random.normal(80, 40)];
      const [pred_a, pred_b] = [a + random.normal(0, 4), sizeOfB * (b + random.normal(0, 4))].map(
        (error) => actual + error,
      );
      return { clinic: `c${at}`, kind, actual, pred_a, pred_b };
    });
  });

/** Five repeats of cross-validation, in which a case's error hardly changes. */
const repeats = (withId) =>
  fromTable((random) => {
    const cases = times(120, (id) => ({
      id,
      signal: random.normal(30, 9),
      size: random.uniform(),
      noise: random.normal(0, 3),
    }));
    return times(5, (repeat) =>
      cases.map(({ id, signal, size, noise }) => ({
        ...(withId && { subject_id: id }),
        ...{
          repeat,
          fold: random.pick([1, 2, 3]),
          size,
          actual: signal + noise,
          predicted: signal + random.normal(0, 0.3),
        },
      })),
    ).flat();
  });

/**
 * The best forecasts of autoregressive series, which share a part of their shocks. With `slips`, each model is also
 * off by an amount of that size for the whole of a window.
 */
function origins({ series = 1, windows, horizon, step, memory = 1, shared = 0, slips = [0] }) {
  const rows = series * windows * horizon;
  const make = fromTable((random) => {
    const common = times(50 + windows * step + horizon, () => random.normal());
    return times(series, (id) => {
      let level = 0;
      const size = 3 ** (id % 6);
      const path = common.map(
        (shock) => (level = memory * level + shared * shock + Math.sqrt(1 - shared ** 2) * random.normal()),
      );
      return times(windows, (window) => {
        const [cutoff, offsets] = [49 + window * step, slips.map((slip) => random.normal(0, slip))];
        return times(horizon, (at) => ({
          ...{ unique_id: id, ds: day(cutoff + at + 1), cutoff: day(cutoff), y: size * (200 + path[cutoff + at + 1]) },
          ...Object.fromEntries(
            offsets.map((offset, model) => [
              `pred_${"ab"[model]}`,
              size * (200 + memory ** (at + 1) * path[cutoff] + offset),
            ]),
          ),
        }));
      });
    }).flat(2);
  });
  return { rows, make };
}

/** The RMSE of a random walk's best forecasts, 1 to `horizon` steps ahead. */
const ofWalk = (horizon) => ({ rmse: Math.sqrt((horizon + 1) / 2), bias: 0 });

export const RELATED_SCENARIOS = [
  { name: "12 clinics", rows: 900, better: null, truth: { rmse: 5, bias: 0 }, make: clinics(12) },
  { name: "60 clinics", rows: 900, better: null, truth: { rmse: 5, bias: 0 }, make: clinics(60) },
  { name: "60 clinics, one model better", rows: 900, better: "pred_a", make: clinics(60, 1.7) },
  { name: "repeated folds", rows: 600, clean: true, truth: { rmse: Math.sqrt(9.09) }, make: repeats(true) },
  { name: "repeated folds with no id", rows: 600, clean: true, truth: { rmse: Math.sqrt(9.09) }, make: repeats(false) },
  { name: "overlapping windows", clean: true, truth: ofWalk(6), ...origins({ windows: 120, horizon: 6, step: 1 }) },
  {
    name: "few overlapping windows",
    clean: true,
    truth: ofWalk(12),
    ...origins({ windows: 40, horizon: 12, step: 1 }),
  },
  { name: "separate windows", clean: true, truth: ofWalk(12), ...origins({ windows: 10, horizon: 12, step: 12 }) },
  { name: "three windows", clean: true, truth: ofWalk(28), ...origins({ windows: 3, horizon: 28, step: 28 }) },
  { name: "one window", clean: true, ...origins({ windows: 1, horizon: 60, step: 60 }) },
  { name: "one window of many series", clean: true, ...origins({ series: 40, windows: 1, horizon: 12, step: 12 }) },
  {
    name: "series that move together",
    clean: true,
    ...origins({ series: 8, windows: 40, horizon: 4, step: 1, memory: 0.8, shared: 0.8 }),
  },
  { name: "equal models, overlapping", better: null, ...origins({ windows: 60, horizon: 8, step: 1, slips: [1, 1] }) },
  {
    name: "equal models, three windows",
    better: null,
    ...origins({ windows: 3, horizon: 28, step: 28, slips: [2, 2] }),
  },
  { name: "equal models, one window", better: null, ...origins({ windows: 1, horizon: 28, step: 28, slips: [2, 2] }) },
  {
    name: "equal models, 14 short series",
    better: null,
    ...origins({ series: 14, windows: 1, horizon: 8, step: 8, slips: [1, 1] }),
  },
  {
    name: "a better model, 14 short series",
    better: "pred_b",
    ...origins({ series: 14, windows: 2, horizon: 4, step: 4, slips: [4, 0] }),
  },
  {
    name: "worse than naive at its cutoffs",
    finding: "worse-than-naive",
    ...origins({ windows: 150, horizon: 3, step: 1, slips: [1.5] }),
  },
];
