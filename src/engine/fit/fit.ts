import { collinearityOf } from "../../core/regression/collinearity";
import { analysisOfVariance, coefficientsOf } from "../../core/regression/inference";
import { influenceOf } from "../../core/regression/influence";
import { predictInto, solve } from "../../core/regression/least-squares";
import type { FitReport } from "../../core/report/fit-report";
import { counted, quoted } from "../../core/report/words";
import type { TextCells } from "../../readers/tables/frame-table";
import { nameOf } from "../../roles/assignments";
import type { FitPlan } from "../../roles/fit/fit-plan";
import { sift } from "../../roles/fit/objections";
import { roleColumn } from "../columns/role-column";
import { asLabels, asNumbers, asRole } from "../columns/wanted";
import { endsInTotals } from "../select/total-row";
import { asFeature, designOn, featuresOf, leftOutNotes, levelObjection, unseenLevelNotes } from "./features";
import { stage, withColumns, withoutAdded, type FitJob, type FittedTable } from "./fitted-table";
import { divideRows, type Division } from "./holdout";
import { rowsToPredict, withoutLeftOut } from "./rows";
import { predictionPages } from "./saved-predictions";
import { sharedTriangle } from "./shared-triangle";

async function loadPlan(job: FitJob, plan: FitPlan) {
  const { store } = job;
  const split = plan.split && plan.usesSplit ? asLabels(plan.split) : undefined;
  const order = plan.order.map(asRole("order"));
  const [target, features] = [asNumbers(plan.target), plan.features.map(asFeature)];
  const wanted = [target, ...features, split, ...order].filter((column) => column !== undefined);
  await store.load(wanted, stage(job, "Reading", 0, 0.45));
  return {
    target: store.get(target),
    features: sift(
      features.map((feature) => store.get(feature)),
      levelObjection,
      plan.leftOut,
    ),
    split: split && store.get(split),
    // Only a split in time needs every row to have a time.
    order:
      order.length > 0 && !split && plan.testShare !== 0
        ? roleColumn(
            "order",
            order.map((part) => store.get(part)),
          )
        : undefined,
  };
}

export async function fitTable(job: FitJob, plan: FitPlan): Promise<FittedTable> {
  const { table } = job.store;
  const loaded = await loadPlan(job, plan);
  const { target, features, split, order } = loaded;
  const rowCount = target.values.length;
  const hasTotals = features.some((feature) => endsInTotals({ pairs: [{ actual: target, predicted: feature }] }));
  const complete = rowsToPredict([target, ...features, ...(order ? [order] : [])], hasTotals);
  const division = divideRows(complete.rows, loaded, plan);
  // After the division, so that leaving a row out does not draw other test rows.
  const kept = withoutLeftOut(division.train, plan);
  const [train, test] = [kept.rows, withoutLeftOut(division.test, plan).rows];

  const design = designOn(train, target, features, plan.leftOut);
  const solution = solve(
    design,
    await sharedTriangle(design, train, job.pool, stage(job, "Fitting", 0.45, 0.85)),
    train.length,
  );
  const predicted = new Float64Array(rowCount).fill(NaN);
  predictInto(predicted, solution, complete.rows);
  const fit: FitReport = {
    target: target.name,
    ...featuresOf(solution, plan.leftOut),
    trainRows: train.length,
    testRows: test.length,
    incompleteRows: complete.incomplete,
    ...analysisOfVariance(solution),
    coefficients: coefficientsOf(solution),
    influence: influenceOf(solution, train, predicted, (row) => table.locate(row), stage(job, "Fitting", 0.85, 1)),
  };
  const notes = [
    ...leftOutNotes(fit.leftOut),
    ...complete.notes,
    ...kept.notes,
    ...unseenLevelNotes(
      features.filter(({ name }) => fit.features.includes(name)),
      train,
      test,
    ),
    ...(plan.isWeighted ? ["The weights apply to the metrics. The fit itself is unweighted."] : []),
  ];
  const reason = `${quoted(target.name)} is fitted to ${counted(fit.features.length, "feature")} on ${counted(train.length, "row")}. ${division.reason}`;

  const predictions = { name: "predicted", cells: predicted };
  const labels = division.parts.length > 0 ? [{ name: "split", cells: splitLabels(division, rowCount) }] : [];
  const { names, ...extended } = await withColumns(job, [predictions, ...(split ? [] : labels)]);
  const replaced = [plan.target, plan.split, ...plan.rivals];
  return {
    ...extended,
    settled: {
      // Any bounds in the file are another model's.
      pairs: [{ actual: target.name, predicted: names[0], bands: [] }],
      reason,
      roles: { split: split?.name ?? names.at(1) ?? null, order: nameOf(plan.order) || null, modelColumn: null },
      fitted: { predictors: fit.dfModel },
    },
    collinearity: collinearityOf(solution),
    complete: (report) => ({
      ...report,
      notes: [...notes, ...report.notes],
      columns: withoutAdded(report, names, reason),
      fit,
    }),
    predictions: predictionPages(
      table,
      job.columns.filter((column) => !replaced.includes(column)),
      [
        { name: "actual", cells: target.values.map((value) => (Number.isFinite(value) ? value : NaN)) },
        predictions,
        ...labels,
      ],
    ),
  };
}

function splitLabels({ parts }: Division, length: number): TextCells {
  const partOfRow = new Uint8Array(length).fill(parts.length);
  parts.forEach(({ rows }, part) => rows.forEach((row) => (partOfRow[row] = part)));
  return { length, at: (row) => parts.at(partOfRow[row])?.name };
}
