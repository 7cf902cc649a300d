import { execFileSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { gzipSync } from "node:zlib";
import { seeded, times } from "../test/support/random";

export const FOLDER = process.env.BENCH_FOLDER ?? "out/bench-inputs";
export const PYTHON = process.env.BENCH_PYTHON ?? "python3";

const REGIONS = ["north", "south", "east", "west", "centre"];
const day = (number) => new Date(Date.UTC(2015, 0, 1 + number)).toISOString().slice(0, 10);

function pair(random) {
  const predicted = Math.exp(random.normal(4.5, 0.3));
  return [Math.max(1, predicted + random.normal(0, 6)), predicted].map((value) => value.toFixed(6));
}

const features = (random, count) => times(count, () => random.normal(50, 20).toFixed(3));
const numbered = (prefix, count) => times(count, (at) => `${prefix}${at + 1}`);

const customer = (row) => `customer-${((row * 2654435761) % 2 ** 32).toString(16)}`;
const price = (id) => 100 + 30 * Math.sin(id);
const submission = (idText) => [["id", "prediction"], (random, row) => [idText(row), price(row).toFixed(6)]];

/** In another order than the submission. */
const truth = (idText) => [
  ["id", "price"],
  (random, row, rows) => [idText((row * 7919) % rows), random.normal(price((row * 7919) % rows), 6).toFixed(6)],
];

/** Each gives a header, and the cells of a row. */
const SHAPES = {
  narrow: [["id", "actual", "predicted"], (random, row) => [row, ...pair(random)]],
  wide: [
    ["id", "note", "region", ...numbered("x", 19), "actual", "predicted"],
    (random, row) => [
      row,
      `"sold, in ${random.pick(REGIONS)}"`,
      random.pick(REGIONS),
      ...features(random, 19),
      ...pair(random),
    ],
  ],
  models: [
    ["actual", ...numbered("pred_", 20)],
    (random) => {
      const actual = random.uniform(50, 150);
      return [actual, ...times(20, (model) => actual + random.normal(0, 4 + model / 4))].map((value) =>
        value.toFixed(4),
      );
    },
  ],
  series: [
    ["unique_id", "ds", "y", "yhat"],
    (random, row) => [`item ${row % 2000}`, day(Math.floor(row / 2000)), ...pair(random)],
  ],
  // As statsforecast writes its windows: 50 of them, a day apart, each of 10 days.
  cutoffs: [
    ["unique_id", "ds", "cutoff", "y", "yhat"],
    (random, row) => {
      const [item, window] = [Math.floor(row / 500) % 2000, Math.floor(row / 10) % 50];
      const time = window + 1 + (row % 10);
      const y = price(item + time / 9) + 20 * Math.sin(item * time);
      return [`item ${item}`, day(time), day(window), y.toFixed(6), (y + random.normal(0, 6)).toFixed(6)];
    },
  ],
  groups: [
    ["patient_id", "fold", "actual", "predicted"],
    (random, row, rows) => [row % (rows / 10), row % 7, ...pair(random)],
  ],
  columns: [[...numbered("x", 498), "actual", "predicted"], (random) => [...features(random, 498), ...pair(random)]],
  distinct: [["name", "actual", "predicted"], (random, row) => [customer(row), ...pair(random)]],
  submission: submission(String),
  truth: truth(String),
  namedSubmission: submission(customer),
  namedTruth: truth(customer),
  precise: [
    ["id", "actual", "predicted"],
    (random, row) => [row, ...pair(random).map((value) => Number(value) + random.uniform(0, 1e-6))],
  ],
  commas: [["id;actual;predicted"], (random, row) => [[row, ...pair(random)].join(";").replaceAll(".", ",")]],
  features: [
    [...numbered("x", 20), "price"],
    (random) => {
      const values = features(random, 20);
      return [
        ...values,
        values.reduce((total, value, at) => total + value * (at - 9), random.normal(5000, 300)).toFixed(2),
      ];
    },
  ],
};

/** The features that a file alone calls for: its name, with # for the rows, and the rows of a large one. */
export const FILE_FEATURES = {
  "20 models": ["models-#.csv", "2e5"],
  "2,000 series": ["series-#.csv", "1e6"],
  "2,000 series with cutoffs": ["cutoffs-#.csv", "1e6"],
  "Groups and folds": ["groups-#.csv", "1e6"],
  "500 columns": ["columns-#.csv", "2e4"],
  "A distinct name in each row": ["distinct-#.csv", "1e6"],
  "17 digits, as pandas writes them": ["precise-#.csv", "1e6"],
  "Decimal commas": ["commas-#.csv", "1e6"],
  gzip: ["narrow-#.csv.gz", "1e6"],
  Parquet: ["narrow-#.parquet", "1e6"],
};

function writeCsv(file, shape, rows) {
  const [header, cells] = SHAPES[shape];
  const random = seeded(rows);
  fs.writeFileSync(file, `${header}\n`);
  for (let from = 0; from < rows; from += 10_000) {
    fs.appendFileSync(
      file,
      times(Math.min(10_000, rows - from), (at) => `${cells(random, from + at, rows)}\n`).join(""),
    );
  }
}

/** The path of an input such as `narrow-1e6.csv.gz`, made from a seed the first time that it is asked for. */
export function input(name) {
  const file = path.resolve(FOLDER, name);
  if (fs.existsSync(file)) return file;
  const [, shape, rows, extension] = /^(\w+)-(\w+)\.(.*)$/.exec(name);
  const [plain, partial] = [`${shape}-${rows}.csv`, `${file}.partial`];
  fs.mkdirSync(FOLDER, { recursive: true });
  if (extension === "csv") writeCsv(partial, shape, Number(rows));
  else if (extension === "csv.gz") fs.writeFileSync(partial, gzipSync(fs.readFileSync(input(plain))));
  else
    execFileSync(PYTHON, [
      "-c",
      "import sys, pandas; pandas.read_csv(sys.argv[1]).to_parquet(sys.argv[2])",
      input(plain),
      partial,
    ]);
  fs.renameSync(partial, file);
  return file;
}
