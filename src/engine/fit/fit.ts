import type { FitChoice } from "../../core/choices/choices";
import { modelVerdict } from "../../core/findings/verdict";
import { InputError } from "../../core/report/outcome";
import type { FitReport } from "../../core/report/fit-report";
import { analysisOfVariance, coefficientsOf } from "../../core/regression/inference";
import { influenceOf } from "../../core/regression/influence";
import { predictInto, solve } from "../../core/regression/least-squares";
import { findMulticollinearity, MULTICOLLINEARITY } from "../../core/regression/multicollinearity";
import type { Finding, ModelReport } from "../../core/report/report";
import { counted, quoted } from "../../core/report/words";
import type { TextCells } from "../../readers/tables/frame-table";
import type { ScoredModel } from "../score/scored-model";
import { asLabels, asNumbers } from "../columns/column-store";
import { endsInTotals } from "../select/total-row";
import { asOrder } from "../columns/layout";
import { asFeature, designOn, featuresOf, leftOutNotes, levelObjection, sift, unseenLevelNotes } from "./features";
import { stage, withColumns, withoutAdded, type FitJob, type FittedTable } from "./fitted-table";
import { divideRows, type Division } from "./holdout";
import { fitQuestion, planFit, type Plan } from "../../roles/fit/fit-plan";
import { rowsToPredict, withoutLeftOut } from "./rows";
import { predictionPages } from "./saved-predictions";
import { sharedTriangle } from "./shared-triangle";

/** Fits the chosen target. A refusal asks for the target and features, since changing those is the usual remedy. */
export async function fitTable(job: FitJob, choice: FitChoice): Promise<FittedTable> {
  try {
    return await fitPlan(job, planFit(job.columns, job.options, choice), choice);
  } catch (error) {
    if (!(error instanceof InputError) || error.question?.kind === "decimal") throw error;
    throw new InputError(error.message, fitQuestion(job.columns, job.options, choice));
  }
}

async function loadPlan(job: FitJob, plan: Plan, { testShare }: FitChoice) {
  const { store, options } = job;
  const isOverruled = options.split === null || testShare === 0 || (testShare !== undefined && !options.split);
  const split = plan.split && !isOverruled ? asLabels(plan.split) : undefined;
  const order = plan.order && asOrder(plan.order);
  const [target, features] = [asNumbers(plan.target), plan.features.map(asFeature)];
  const wanted = [target, ...features, split, order].filter((column) => column !== undefined);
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
    order: order && !split && testShare !== 0 ? store.get(order) : undefined,
  };
}

async function fitPlan(job: FitJob, plan: Plan, choice: FitChoice): Promise<FittedTable> {
  const { table } = job.store;
  const loaded = await loadPlan(job, plan, choice);
  const { target, features, split, order } = loaded;
  const rowCount = target.values.length;
  const hasTotals = features.some((feature) => endsInTotals({ pairs: [{ actual: target, predicted: feature }] }));
  const complete = rowsToPredict([target, ...features, ...(order ? [order] : [])], hasTotals);
  const division = divideRows(complete.rows, loaded, choice);
  // After the division, so that leaving a row out does not draw other test rows.
  const kept = withoutLeftOut(division.train, job.options);
  const [train, test] = [kept.rows, withoutLeftOut(division.test, job.options).rows];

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
    ...(job.options.weight === undefined ? [] : ["The weights apply to the metrics. The fit itself is unweighted."]),
  ];
  const reason = `${quoted(target.name)} is fitted to ${counted(fit.features.length, "feature")} on ${counted(train.length, "row")}. ${division.reason}`;
  const collinearity = findMulticollinearity(solution);

  const predictions = { name: "predicted", cells: predicted };
  const labels = division.parts.length > 0 ? [{ name: "split", cells: splitLabels(division, rowCount) }] : [];
  const { names, ...extended } = await withColumns(job, [predictions, ...(split ? [] : labels)]);
  const replaced = [plan.target, plan.split, ...plan.rivals];
  return {
    ...extended,
    // Any bounds in the file are another model's.
    roles: { pairs: [{ actual: target.name, predicted: names[0], bands: [] }], reason },
    choices: {
      predicted: [names[0]],
      split: split?.name ?? names.at(1) ?? null,
      order: plan.order?.name ?? null,
      modelColumn: null,
      predictors: job.options.predictors ?? fit.dfModel,
    },
    complete: (report, [model]) => {
      const checked = withCollinearity(report.models[0], model, collinearity);
      const columns = withoutAdded(report, names, reason);
      return {
        ...report,
        verdict: checked.verdict,
        notes: [...notes, ...report.notes],
        columns,
        models: [checked],
        fit,
      };
    },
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

/** It comes last among the findings, as it harms the coefficients and not the predictions. */
function withCollinearity(report: ModelReport, { summary }: ScoredModel, finding: Finding | undefined): ModelReport {
  if (!report.findings || !report.checked) return report;
  const findings = [...report.findings, ...(finding ? [finding] : [])];
  const checked = [...report.checked, MULTICOLLINEARITY.title.toLowerCase()];
  return { ...report, findings, checked, verdict: modelVerdict(summary, findings, checked.length) };
}
