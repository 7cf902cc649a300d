// Simulated tables with one of the mistakes that people make, in the form of `SCENARIOS`.

/** Rents that follow two columns. `spoil` gives the cells that the mistake changes. */
export const rents = (spoil) => (random) => (at) => {
  const [area, floor] = [random.uniform(30, 130), random.pick([0, 1, 2, 3, 4])];
  const predicted = 300 + 10 * area + 60 * floor;
  const row = { area, floor, actual: predicted + random.normal(0, 50), predicted };
  return { ...row, ...spoil(row, random, at) };
};

const mistake = (finding, spoil) => ({ finding, rows: 400, make: rents(spoil) });

export const MISTAKE_SCENARIOS = [
  mistake("transform-not-undone", ({ predicted }) => ({ predicted: Math.log(predicted) })),
  mistake("rows-misaligned", (_, random) => ({ predicted: random.uniform(700, 1700) })),
  mistake("capped-predictions", ({ predicted }) => ({ predicted: Math.min(predicted, 1400) })),
  mistake("capped-target", ({ actual, predicted }) => ({
    actual: Math.min(actual, 1600),
    predicted: predicted < 1500 ? predicted : 1500 + (predicted - 1500) / 3,
  })),
  mistake("impossible-predictions", ({ actual, predicted }) => ({
    actual: Math.max(0, actual - 800),
    predicted: predicted - 800,
  })),
  mistake("fallback-value", (_, random) => (random.uniform() < 0.1 ? { predicted: 1200 } : {})),
  mistake("missing-predictions", ({ area }) => (area > 110 ? { predicted: "" } : {})),
  mistake("missed-feature", ({ predicted, floor }) => ({ predicted: predicted - 60 * (floor - 2) })),
  mistake("leaked-rows", ({ actual }, random) => (random.uniform() < 0.2 ? { predicted: actual } : {})),
  {
    finding: "echoes-past",
    rows: 300,
    make: (random) => {
      const walk = [50, 50, 50];
      return () => ({
        predicted: walk.at(-3) + random.normal(0, 0.1),
        actual: walk[walk.push(walk.at(-1) + random.normal()) - 1],
      });
    },
  },
];
