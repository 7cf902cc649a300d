import { Evaluator } from "../src/engine/evaluator";
import { outcomes, SCENARIOS, simulate } from "../test/support/scenarios";
import { printHeader, printRow } from "./timing";

const RUNS = 200;
/** The tests use lower seeds. */
const FIRST_SEED = 1_000_000;

function shares(results) {
  const rates = [...new Set(results.map(([rate]) => rate))];
  const share = (hits) => `${((100 * hits.filter(([, hit]) => hit).length) / hits.length).toFixed(1)}%`;
  return rates.map((rate) => `${rate} ${share(results.filter(([name]) => name === rate))}`).join(", ");
}

export async function diagnosis() {
  printHeader(`Findings, on ${RUNS} simulated tables each`, "Scenario", "Rates");
  const all = [];
  for (const [at, scenario] of SCENARIOS.entries()) {
    const results = [];
    for (let run = 0; run < RUNS; run++) {
      const bytes = Buffer.from(simulate(scenario, FIRST_SEED + at * RUNS + run));
      results.push(...outcomes(scenario, await new Evaluator({ kind: "bytes", bytes }).evaluate({})));
    }
    printRow(scenario.name, shares(results));
    all.push(...results);
  }
  printRow("All", shares(all));
}
