import { byRole } from "../../core/choices/roles";
import { crossValidate, type Fold } from "../../core/regression/cross-validation";
import { predictInto } from "../../core/regression/least-squares";
import { foldsOf, groupedFolds } from "../../core/regression/partition";
import type { LeftOut } from "../../core/report/fit-report";
import { InputError } from "../../core/report/outcome";
import { counted, listed, quoted } from "../../core/report/words";
import type { BaselinePlan } from "../../roles/fit/fit-plan";
import { sift } from "../../roles/fit/objections";
import { loadLayout, ordinaryColumns, type Layout } from "../columns/layout";
import { endsInTotals } from "../select/total-row";
import { asFeature, designOn, featuresOf, leftOutNotes, levelObjection } from "./features";
import { stage, withColumns, withoutAdded, type FitJob, type FittedTable } from "./fitted-table";
import { rowsToPredict, withoutLeftOut } from "./rows";
import { sharedTriangle } from "./shared-triangle";

const FOLDS = 10;

/** Adds a cross-validated linear model to those that the table has. */
export async function addBaseline(job: FitJob, { plan, objection }: BaselinePlan): Promise<FittedTable> {
  const { store, columns } = job;
  const layout = await loadLayout(store, plan, stage(job, "Reading", 0, 0.2));
  const { pairs, order, group, fold } = layout;
  const target = onlyTarget(layout);

  const leftOut: LeftOut[] = [];
  // A group is predicted from the others, which know nothing of its id.
  const unusable = [group, fold].flatMap((role) => role?.parts.map(({ profile }) => profile) ?? []);
  const ordinary = ordinaryColumns(columns, layout).filter((column) => !unusable.includes(column));
  const wanted = sift(ordinary, objection, leftOut).map(asFeature);
  await store.load(wanted, stage(job, "Reading", 0.2, 0.5));
  const features = sift(
    wanted.map((feature) => store.get(feature)),
    levelObjection,
    leftOut,
  );
  const complete = rowsToPredict([target, ...features, ...(order ? [order] : [])], endsInTotals(layout));
  const { rows, omitted, notes } = withoutLeftOut(complete.rows, plan);
  const design = designOn(rows, target, features, leftOut);
  const folds = !order && group ? groupedFolds(rows, FOLDS, group.values) : foldsOf(rows, FOLDS, order?.values);
  const advance = stage(job, "Fitting", 0.5, 1);
  const parts: Fold[] = [];
  for (const own of folds) {
    const onProgress = (fraction: number) => advance((parts.length + fraction) / folds.length);
    parts.push({ rows: own, triangle: await sharedTriangle(design, own, job.pool, onProgress) });
  }
  const { predicted, whole } = crossValidate(design, parts, order !== undefined);
  if (!predicted.some(Number.isFinite)) {
    throw new InputError(
      `There are too few rows to cross-validate a linear baseline with ${counted(design.terms.length, "predictor")}.`,
    );
  }
  predictInto(predicted, whole, omitted);

  const { names, ...extended } = await withColumns(job, [{ name: "linear baseline", cells: predicted }]);
  const baseline = { model: names[0], ...featuresOf(whole, leftOut) };
  const method = order
    ? `Each period of ${quoted(order.name)} is predicted from the earlier ones, so the first rows have no prediction.`
    : `It is cross-validated in ${folds.length} folds${group ? ` that keep each ${quoted(group.name)} whole` : ""}.`;
  const summary = `The linear baseline uses ${listed(baseline.features.map(quoted))}. ${method}`;
  const own = pairs.map(({ predicted, bands }) => ({
    actual: target.name,
    predicted: predicted.name,
    bands: bands.map(({ lower, upper, level }) => ({ lower: lower.name, upper: upper.name, level })),
  }));
  return {
    ...extended,
    settled: {
      pairs: [...own, { actual: target.name, predicted: baseline.model, bands: [] }],
      reason: layout.reason,
      kept: plan.kept,
      roles: byRole((role) => layout[role]?.name ?? null),
    },
    complete: (report) => ({
      ...report,
      notes: [summary, ...leftOutNotes(baseline.leftOut), ...complete.notes, ...notes, ...report.notes],
      columns: withoutAdded(report, names, layout.reason),
      baseline,
    }),
  };
}

function onlyTarget({ pairs, modelColumn: model }: Layout) {
  const [{ actual }] = pairs;
  if (model) {
    throw new InputError(
      `A linear baseline needs one row for each case, and this table has one for each value of ${quoted(model.name)}. Give each model a column of its own.`,
    );
  }
  if (pairs.some((pair) => pair.actual.name !== actual.name))
    throw new InputError("A linear baseline is for one target, and this table has several. Choose the actual column.");
  return actual;
}
