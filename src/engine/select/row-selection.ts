import { mapColumns, type Observations } from "../../core/data/observations";
import { amongRows, gather, positionsWhere } from "../../core/data/positions";
import { repeatedCases } from "../../core/data/repeats";
import { counted, listed, quoted } from "../../core/report/words";
import { mean } from "../../core/statistics/vectors";
import { splitKindIn } from "../../roles/guess/split";
import type { Layout, ScoredPair } from "../columns/layout";
import type { AbsentCasesOf } from "./absent-cases";
import { carriedValues } from "./carried-values";
import type { RowTest } from "./filter";
import { splitByCutoffs } from "./implied-split";
import { withRivalsCases } from "./long-table-gaps";
import { groupRows, RowOrder, type Rows } from "./row-order";
import type { ExpectedModel, ModelRows, Part, Selection } from "./selection";
import { splitNoun, splitRows } from "./splits";
import { StepFinder } from "./step-finder";
import type { UsableRows } from "./usable-rows";

/** Models often have the same rows, and then share one copy of the actual values, times and weights. */
function sharingGather(): (values: Float64Array, rows: Rows) => Float64Array {
  const copies = new Map<Rows, Map<Float64Array, Float64Array>>();
  return (values, rows) => {
    if (!rows) return values;
    const known = copies.get(rows) ?? new Map<Float64Array, Float64Array>();
    const copy = known.get(values) ?? gather(values, rows);
    copies.set(rows, known.set(values, copy));
    return copy;
  };
}

function selectionTest(filter: Layout["filter"], leaveOut: number[]): RowTest | undefined {
  const isLeftOut = amongRows(leaveOut);
  const tests = [...filter.map(({ test }) => test), ...(leaveOut.length > 0 ? [(row: number) => !isLeftOut(row)] : [])];
  return tests.length > 0 ? (row) => tests.every((test) => test(row)) : undefined;
}

function expectedModels(
  { pairs, modelColumn: model, filter }: Layout,
  usable: UsableRows,
  leaveOut: number[],
): ExpectedModel[] {
  const rowCount = usable.counts.read;
  const isSelected = selectionTest(filter, leaveOut);
  const selected = (rows: Rows, test = isSelected) =>
    test ? (rows?.filter(test) ?? positionsWhere(rowCount, test)) : rows;
  /** A condition on the predictions cannot rule out the rows that have none. */
  const dueTest = ({ predicted }: ScoredPair, complete: Rows): RowTest | undefined => {
    const others = filter.filter(({ column }) => column.name !== predicted.name);
    if (!isSelected || others.length === filter.length) return isSelected;
    const [isComplete, meetsOthers] = [new Uint8Array(rowCount), selectionTest(others, leaveOut)];
    complete?.forEach((row) => (isComplete[row] = 1));
    return (row) => (isComplete[row] ? isSelected(row) : (meetsOthers?.(row) ?? true));
  };
  const levels = model?.levels ?? [];
  const byModel = (rows: Rows): Rows[] =>
    model
      ? groupRows(rows, rowCount, levels.length + 1, (row) =>
          model.values[row] >= 0 ? model.values[row] : levels.length,
        )
      : [rows];

  return pairs.flatMap((pair, at) => {
    const rows = usable.byPair[at];
    const complete = byModel(selected(rows.complete));
    const judged =
      rows.judged === rows.complete ? complete : byModel(selected(rows.judged, dueTest(pair, rows.complete)));
    if (!model) return { name: pair.predicted.name, pair, judged: judged[0], complete: complete[0] };
    return [...levels, `(no ${model.name})`]
      .map((label, level) => ({
        name: pairs.length > 1 ? `${label}: ${pair.predicted.name}` : label,
        pair,
        level,
        judged: judged[level],
        complete: complete[level],
      }))
      .filter((model) => model.level < levels.length || model.complete?.length);
  });
}

function unpredictedAmong(due: Uint32Array, complete: Rows, { actual: { values } }: ScoredPair) {
  if (!complete || due.length === complete.length) return undefined;
  const isComplete = new Uint8Array(values.length);
  for (const row of complete) isComplete[row] = 1;
  const actual = gather(
    values,
    due.filter((row) => !isComplete[row]),
  ).filter(Number.isFinite);
  return actual.length > 0 ? { rows: actual.length, meanActual: mean(actual) } : undefined;
}

/** Each model is scored on its own complete rows. */
export function selectModels(
  layout: Layout,
  usable: UsableRows,
  absentOf: AbsentCasesOf,
  leaveOut: number[] = [],
): Selection {
  const { series, pairs, plan } = layout;
  const split = layout.split ?? splitByCutoffs(layout);
  const rowCount = usable.counts.read;
  const carried = carriedValues(layout);
  const rowOrder = new RowOrder(carried.values, (series?.levels?.length ?? 0) + 1, rowCount);
  const copy = sharingGather();
  const isSelected = selectionTest(layout.filter, leaveOut);
  const expected = expectedModels(layout, usable, leaveOut);

  const isKept = selectionTest([], leaveOut);
  const stepFinder = new StepFinder(
    { ...layout, split },
    (pair) => {
      const known = usable.byPair[pairs.indexOf(pair)].known();
      return rowOrder.arrange(isKept ? (known?.filter(isKept) ?? positionsWhere(rowCount, isKept)) : known);
    },
    ({ actual: { values } }, rows) =>
      mapColumns({ ...carried.values, actual: values, predicted: values }, (column) => copy(column, rows)),
  );

  function partOf(pair: ScoredPair, complete: Rows, judgedRows: number, due?: Rows): Part {
    const rows = rowOrder.arrange(complete);
    const whole: Observations = {
      ...carried.values,
      actual: pair.actual.values,
      predicted: pair.predicted.values,
      bands:
        pair.bands.length > 0
          ? pair.bands.map(({ lower, upper, level }) => ({ lower: lower.values, upper: upper.values, level }))
          : undefined,
    };
    const data = { ...mapColumns(whole, (values) => copy(values, rows)), rows };
    const { columns, steps } = stepFinder.find(pair, rows) ?? {};
    const { group, repeats } = (plan.mayRepeatCases && !data.group && !data.order && repeatedCases(data.actual)) || {};
    return {
      data: { ...data, ...columns, group: data.group ?? group },
      judged: {
        rows: judgedRows,
        predicted: data.actual.length,
        unpredicted: due && unpredictedAmong(due, complete, pair),
      },
      steps,
      repeats,
    };
  }

  function modelOf({ name, pair, level, judged, complete }: ExpectedModel): ModelRows {
    const absent = absentOf(pair, level);
    if (!split)
      return { ...pair, name, ...partOf(pair, complete, (judged?.length ?? rowCount) + absent.count, judged) };
    const predicted = splitRows(complete, split);
    const present = judged === complete ? predicted : splitRows(judged, split);
    const due = [...present, ...(absent.splits ?? [])].sort((a, b) => a.rank - b.rank);
    // Absent cases of no known split count against the headline.
    const judgedIn = (rank: number) =>
      due.reduce((rows, part) => rows + (part.rank === rank ? part.rows.length : 0), 0) +
      (rank === due[0].rank && !absent.splits ? absent.count : 0);
    const splits = predicted.map((part) => ({
      name: part.name,
      rank: part.rank,
      ...partOf(pair, part.rows, judgedIn(part.rank), present.find(({ rank }) => rank === part.rank)?.rows),
    }));
    const model = { ...pair, ...splits[0], name, splits };
    // `train_pred` is not meant to predict the test rows.
    if (predicted[0].rank === due[0].rank || predicted[0].name === splitKindIn(name)) return model;
    return { ...model, judged: { rows: judgedIn(due[0].rank), predicted: 0 }, unpredictedSplit: due[0].name };
  }

  const own = expected.filter(({ complete }) => complete?.length !== 0).map(modelOf);
  const models = layout.modelColumn ? withRivalsCases(own) : own;
  return { models, expected, isSelected, notes: [...carried.notes, ...splitNotes(split, models)] };
}

function splitNotes(split: Layout["split"], models: ModelRows[]): string[] {
  const headlines = [...new Set(models.flatMap(({ splits }) => (splits && splits.length > 1 ? splits[0].name : [])))];
  if (!split || headlines.length === 0) return [];
  const rows =
    models.length === 1
      ? counted(models[0].data.actual.length, splitNoun(headlines[0]))
      : listed(headlines.map((name) => `${splitNoun(name)}s`));
  return [`The headline metrics, findings and plots are for the ${rows}, by ${quoted(split.name)}.`];
}
