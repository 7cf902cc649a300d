import { HEADLINE_METRICS } from "../src/core/metrics/headline";
import { FILE_FEATURES, input, PYTHON } from "./inputs";
import { printHeader, printRow, timeCommands } from "./timing";

const cli = (...args) => [process.execPath, "dist/cli.js", ...args];
/** HTML, because the peers draw plots too. */
const FULL_REPORT = ["--format", "html"];
const HEADLINE = ["--metrics", HEADLINE_METRICS.map(({ id }) => id).join(), "--format", "json"];

const shown = ({ seconds, megabytes }) => `${seconds.toFixed(2)} s, ${megabytes.toFixed(0)} MB`;

export function againstPeers() {
  printHeader("Against Python", "Input", "Job", "Residual Lens", "pandas", "Polars", "Times as fast");
  const reports = { "report as JSON": ["--format", "json"], "report with plots": FULL_REPORT };
  for (const name of ["narrow-1e4.csv", "narrow-1e6.csv", "wide-1e6.csv", "narrow-1e7.csv", "narrow-1e7.parquet"]) {
    contest(name, "report", reports);
  }
  contest("narrow-1e7.csv", "metrics", { "ten metrics": HEADLINE });
}

function contest(name, peerJob, ourJobs) {
  const [pandas, polars, ...ours] = timeCommands([
    ...["pandas", "polars"].map((peer) => [PYTHON, "bench/peers.py", peer, peerJob, input(name)]),
    ...Object.values(ourJobs).map((options) => cli(input(name), ...options)),
  ]);
  Object.keys(ourJobs).forEach((job, at) => {
    const ratios = [pandas, polars].map(({ seconds }) => (seconds / ours[at].seconds).toFixed(1));
    printRow(name, job, shown(ours[at]), shown(pandas), shown(polars), ratios.join("; "));
  });
}

export function features() {
  printHeader("Features", "Job", "A thousand rows", "Rows", "Time and peak memory");
  const report =
    (shape, ...options) =>
    (rows) => [input(shape.replace("#", rows)), ...FULL_REPORT, ...options];
  const joined = (submission, truth) => (rows) => [
    ...report(submission)(rows),
    "--truth",
    input(truth.replace("#", rows)),
  ];
  const jobs = [
    ["The most rows that are not sampled", "2e5", report("narrow-#.csv")],
    ...Object.entries(FILE_FEATURES).map(([name, [shape, rows]]) => [name, rows, report(shape)]),
    ["Weighted", "1e6", report("narrow-#.csv", "--weight", "id")],
    ["Joined to a truth file by number", "1e6", joined("submission-#.csv", "truth-#.csv")],
    ["Joined to a truth file by name", "1e6", joined("namedSubmission-#.csv", "namedTruth-#.csv")],
    ["Fit of 20 features", "1e6", (rows) => ["fit", ...report("features-#.csv", "--target", "price")(rows)]],
    ["Wide, with a linear baseline", "1e6", report("wide-#.csv", "--baseline")],
  ];
  for (const [name, rows, args] of jobs) {
    const [small, large] = timeCommands([cli(...args("1e3")), cli(...args(rows))]);
    printRow(name, `${small.seconds.toFixed(2)} s`, Number(rows).toLocaleString("en-US"), shown(large));
  }
}

export function scaling() {
  printHeader("Scaling", "Input", "Time and peak memory");
  for (const name of ["narrow-1e6.csv", "narrow-1e7.csv", "narrow-1e8.csv"]) {
    printRow(name, shown(timeCommands([cli(input(name), ...FULL_REPORT)])[0]));
  }
}
