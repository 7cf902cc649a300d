import { HEADLINE_METRICS } from "../src/core/metrics/headline";
import { input, PYTHON } from "./inputs";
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
  printHeader("Features", "Job", "Time and peak memory");
  const report = (name) => [input(name), ...FULL_REPORT];
  const jobs = {
    "100 rows": () => report("narrow-1e2.csv"),
    "200,000 rows, the most that are not sampled": () => report("narrow-2e5.csv"),
    "20 models of 200,000 rows": () => report("models-2e5.csv"),
    "2,000 series, a million rows": () => report("series-1e6.csv"),
    "500 columns, 20,000 rows": () => report("columns-2e4.csv"),
    "A million distinct names": () => report("distinct-1e6.csv"),
    "A million rows of 17 digits, as pandas writes them": () => report("precise-1e6.csv"),
    "A million rows, gzip": () => report("narrow-1e6.csv.gz"),
    "A million rows, decimal commas": () => report("commas-1e6.csv"),
    "A million rows, weighted": () => [...report("narrow-1e6.csv"), "--weight", "id"],
    "A million rows, joined to a truth file by number": () => [
      ...report("submission-1e6.csv"),
      "--truth",
      input("truth-1e6.csv"),
    ],
    "The same by name": () => [...report("namedSubmission-1e6.csv"), "--truth", input("namedTruth-1e6.csv")],
    "Fit, a million rows of 20 features": () => ["fit", ...report("features-1e6.csv"), "--target", "price"],
  };
  for (const [name, args] of Object.entries(jobs)) printRow(name, shown(timeCommands([cli(...args())])[0]));
}

export function scaling() {
  printHeader("Scaling", "Input", "Time and peak memory");
  for (const name of ["narrow-1e6.csv", "narrow-1e7.csv", "narrow-1e8.csv"]) {
    printRow(name, shown(timeCommands([cli(input(name), ...FULL_REPORT)])[0]));
  }
}
