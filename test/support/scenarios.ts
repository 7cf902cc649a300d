import { MISTAKE_SCENARIOS } from "./mistake-scenarios";
import { seeded, times } from "./random";
import { RELATED_SCENARIOS } from "./related-scenarios";
import { table } from "./table";

// Simulated tables whose truth is known. A maker takes a seeded generator, and gives a function from row number to row.

const day = (row) => new Date(Date.UTC(2001, 0, 1 + row)).toISOString().slice(0, 10);
export const dated = (_, row) => ({ date: day(row) });
const NOISE = 8000;
const noise = (random) => random.normal(0, NOISE);

/** House prices around 60,000 from a well-calibrated model, whose error is `error(random, row)`. */
export const prices =
  (error = noise, extra = () => ({})) =>
  (random) =>
  (at) => {
    const features = {
      district: random.pick([..."abcdef"]),
      area: Math.exp(random.normal(4, 0.5)),
      rooms: random.pick([1, 2, 3, 3, 4, 5]),
    };
    const row = { ...features, ...extra(random, at), predicted: Math.exp(random.normal(11, 0.4)) };
    return { ...row, actual: row.predicted + error(random, { ...row, at }) };
  };

function carriedOver(random, share) {
  let error = noise(random);
  return () => (error = share * error + Math.sqrt(1 - share ** 2) * noise(random));
}

/** Series of very different sizes that wander about their means, with the best one-step forecast. */
const panel = (count, fault) => (random) => {
  const series = times(count, () => ({ size: Math.exp(random.normal(3, 1.5)), level: 0 }));
  return (at) => {
    const one = series[at % count];
    const forecast = 0.7 * one.level;
    one.level = forecast + random.normal();
    const y = one.size * (20 + one.level + fault(at % count));
    return { store: `store ${at % count}`, date: day(Math.floor(at / count)), y, yhat: one.size * (20 + forecast) };
  };
};

const banded = (halfWidth) => (random) => () => {
  const pred = random.uniform(0, 30);
  return { y: pred + random.normal(), pred, pred_lower_80: pred - halfWidth, pred_upper_80: pred + halfWidth };
};

const twoModels = (errors) => (random) => {
  const [a, b] = errors(random);
  return (at) => {
    const actual = random.uniform(0, 2e5);
    return { date: day(at), actual, pred_a: actual + a(), pred_b: actual + b() };
  };
};

const TRUTH = { rmse: NOISE, mae: NOISE * Math.sqrt(2 / Math.PI), medae: 0.67449 * NOISE, bias: 0 };
const trainThenTest = (_, at) => ({ split: at < 240 ? "train" : "test" });

/** Each has one of `clean`, `finding` (the planted fault) and `better` (the truly better model, or null). */
export const SCENARIOS = [
  { name: "30 rows", rows: 30, clean: true, truth: TRUTH, make: prices() },
  { name: "100 rows", rows: 100, clean: true, truth: TRUTH, make: prices() },
  { name: "250 dated rows", rows: 250, clean: true, truth: TRUTH, make: prices(noise, dated) },
  { name: "sorted by the target", rows: 1000, clean: true, truth: TRUTH, sortBy: "actual", make: prices() },
  { name: "series of many sizes", rows: 600, clean: true, make: panel(10, () => 0) },
  { name: "honest intervals", rows: 200, clean: true, make: banded(1.2816) },
  { name: "an honest split", rows: 300, clean: true, make: prices(noise, trainThenTest) },

  { finding: "bias", rows: 200, make: prices((random) => noise(random) - 3500) },
  { finding: "scale", rows: 300, make: prices((random, { predicted }) => noise(random) - 0.15 * (predicted - 65_000)) },
  {
    finding: "curvature",
    rows: 400,
    make: prices((random, { predicted }) => noise(random) + 5000 * (((predicted - 83_000) / 27_000) ** 2 - 1.45)),
  },
  {
    finding: "heteroscedasticity",
    rows: 400,
    make: prices((random, { predicted }) => predicted * random.normal(0, 0.1)),
  },
  {
    finding: "heavy-tails",
    rows: 1000,
    make: prices((random) => 5000 * Math.log(random.uniform() / random.uniform())),
  },
  {
    finding: "outlier-dominated",
    rows: 60,
    make: prices((random, { at }) => noise(random) + (at === 7 ? 12 * NOISE : 0)),
  },
  {
    finding: "autocorrelation",
    rows: 400,
    truth: TRUTH,
    make: (random) => prices(carriedOver(random, 0.8), dated)(random),
  },
  { finding: "drift", rows: 300, make: prices((random, { at }) => noise(random) + 60 * at, dated) },
  {
    finding: "weak-segment",
    rows: 800,
    segment: ["district"],
    make: prices((random, { district }) => noise(random) * (district === "c" ? 2.2 : 1)),
  },
  {
    finding: "weak-segment",
    name: "a weak pair",
    rows: 2000,
    segment: ["area", "rooms"],
    make: prices((random, { area, rooms }) => noise(random) + (area > 60 && rooms > 3 ? 2 * NOISE : 0)),
  },
  {
    finding: "overfit-gap",
    rows: 300,
    make: prices((random, { split }) => noise(random) * (split === "train" ? 0.4 : 1), trainThenTest),
  },
  { finding: "interval-coverage", rows: 400, make: banded(0.9) },
  { finding: "suspiciously-perfect", rows: 200, make: prices((random) => random.normal(0, 20)) },
  {
    finding: "worse-than-mean",
    rows: 400,
    make: (random) => () => ({ actual: random.normal(9, 3), predicted: random.normal(9, 2) }),
  },
  { finding: "constant-prediction", rows: 50, make: (random) => () => ({ actual: random.normal(9, 3), predicted: 9 }) },
  {
    finding: "worse-than-naive",
    rows: 300,
    make: (random) => {
      const walk = [0, 0, 0];
      return (at) => ({
        date: day(at),
        predicted: walk.at(-1) + random.normal(0, 1.5),
        actual: walk[walk.push(walk.at(-1) + random.normal()) - 1],
      });
    },
  },

  {
    name: "equal models with runs of error",
    rows: 300,
    better: null,
    make: twoModels((random) => times(2, () => carriedOver(random, 0.85))),
  },
  {
    name: "one model a third worse",
    rows: 400,
    better: "pred_b",
    make: twoModels((random) => [4 / 3, 1].map((size) => () => size * noise(random))),
  },
  ...RELATED_SCENARIOS,
  ...MISTAKE_SCENARIOS,
].map((scenario) => ({ name: scenario.finding, ...scenario }));

export function simulate({ make, rows, sortBy }, seed) {
  const all = times(rows, make(seeded(seed)));
  return table(sortBy ? all.sort((a, b) => a[sortBy] - b[sortBy]) : all);
}

/** What a report got right or wrong, as pairs of a rate's name and whether this counts towards it. */
export function outcomes({ clean, finding, segment = [], truth = {}, better }, { models: [model], comparisons }) {
  const ids = model.findings.map(({ id }) => id);
  const isLocated = segment.every((column) => model.segments[0]?.columns.includes(column));
  return [
    ...(clean ? [["false alarms", ids.length > 0]] : []),
    ...(finding
      ? [
          ["found", ids.includes(finding) && isLocated],
          ["listed first", ids[0] === finding],
        ]
      : []),
    ...Object.entries(truth).map(([id, value]) => [
      "intervals that cover",
      model.metrics[id].low <= value && value <= model.metrics[id].high,
    ]),
    ...(better === null ? [["false winners", comparisons[0].better !== null]] : []),
    ...(better ? [["true winners", comparisons[0].better === better]] : []),
  ];
}
