import { execFileSync } from "node:child_process";
import { median } from "../src/core/statistics/quantiles";
import { PYTHON } from "./inputs";

export const RUNS = Number(process.env.BENCH_RUNS ?? 5);

/** Node cannot read a child's peak memory, so Python starts it and waits. */
const MEASURE = `
import os, subprocess, sys, time
start = time.perf_counter()
_, status, usage = os.wait4(subprocess.Popen(sys.argv[1:], stdout=subprocess.DEVNULL).pid, 0)
print(time.perf_counter() - start, usage.ru_maxrss / (1e6 if sys.platform == "darwin" else 1e6 / 1024))
sys.exit(status != 0)`;

/** Runs the commands in turn, after one round to warm the disk cache, and gives each one's medians. */
export function timeCommands(commands) {
  const rounds = Array.from({ length: RUNS + 1 }, () =>
    commands.map((command) =>
      execFileSync(PYTHON, ["-c", MEASURE, ...command], { encoding: "utf8" })
        .split(" ")
        .map(Number),
    ),
  ).slice(1);
  return commands.map((_, at) => ({
    seconds: median(rounds.map((round) => round[at][0])),
    megabytes: median(rounds.map((round) => round[at][1])),
  }));
}

export function printRow(...cells) {
  console.log(`| ${cells.join(" | ")} |`);
}

export function printHeader(title, ...cells) {
  console.log(`\n## ${title}\n`);
  printRow(...cells);
  printRow(...cells.map(() => "---"));
}
