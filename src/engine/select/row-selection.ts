import type { Judged } from "../../core/metrics/summary";
import { amongRows, gather, positionsWhere, type Observations } from "../../core/data/observations";
import { counted, listed, quoted } from "../../core/report/words";
import { splitKindIn } from "../../roles/guess/model-column";
import type { AbsentCasesOf } from "./absent-cases";
import type { RowTest } from "./filter";
import type { Layout, ScoredPair } from "../columns/layout";
import { withRivalsCases } from "./long-table-gaps";
import { groupRows, RowOrder, type Rows } from "./row-order";
import { splitNoun, splitRows } from "./splits";
import type { UsableRows } from "./usable-rows";

/** Rows that are scored together: all of a model's, or those of one split. */
export interface Part {
  data: Observations;
  judged: Judged;
}

/** One model and its rows. With a split column, they are the headline split's. */
export interface ModelRows extends ScoredPair, Part {
  name: string;
  /** Every split that has rows, the headline first. */
  splits?: (Part & { name: string; rank: number })[];
  /** The split that the model should be judged on, when it has no prediction there. */
  unpredictedSplit?: string;
}

/** A model that is due to be scored, with the selected rows that have an actual value, and those also predicted. */
export interface Entrant {
  name: string;
  pair: ScoredPair;
  /** In a long table, the code of its label. */
  level?: number;
  judged: Rows;
  complete: Rows;
}

export interface Selection {
  /** Those of the entrants that have rows to score. */
  models: ModelRows[];
  entrants: Entrant[];
  /** Whether a row meets the filter, and is not left out. Undefined when all do. */
  isSelected?: RowTest;
  notes: string[];
}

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

function entrantsOf({ pairs, model, filter }: Layout, usable: UsableRows, leaveOut: number[]): Entrant[] {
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
      .filter((entrant) => entrant.level < levels.length || entrant.complete?.length);
  });
}

/** Each model is scored on its own complete rows. */
export function selectModels(
  layout: Layout,
  usable: UsableRows,
  absentOf: AbsentCasesOf,
  leaveOut: number[] = [],
): Selection {
  const { split, weight } = layout;
  const rowCount = usable.counts.read;
  const rowOrder = new RowOrder(layout, rowCount);
  const copy = sharingGather();
  const isSelected = selectionTest(layout.filter, leaveOut);
  const entrants = entrantsOf(layout, usable, leaveOut);

  function partOf(pair: ScoredPair, complete: Rows, judgedRows: number): Part {
    const rows = rowOrder.arrange(complete);
    const bands = pair.bands.map(({ lower, upper, level }) => ({
      lower: copy(lower.values, rows),
      upper: copy(upper.values, rows),
      level,
    }));
    const data = {
      actual: copy(pair.actual.values, rows),
      predicted: copy(pair.predicted.values, rows),
      rows,
      weight: weight && copy(weight.values, rows),
      order: rowOrder.order && copy(rowOrder.order, rows),
      series: rowOrder.series && copy(rowOrder.series, rows),
      bands: bands.length > 0 ? bands : undefined,
    };
    return { data, judged: { rows: judgedRows, predicted: data.actual.length } };
  }

  function modelOf({ name, pair, level, judged, complete }: Entrant): ModelRows {
    const absent = absentOf(pair, level);
    if (!split) return { ...pair, name, ...partOf(pair, complete, (judged?.length ?? rowCount) + absent.count) };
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
      ...partOf(pair, part.rows, judgedIn(part.rank)),
    }));
    const model = { ...pair, name, data: splits[0].data, judged: splits[0].judged, splits };
    // `train_pred` is not meant to predict the test rows.
    if (predicted[0].rank === due[0].rank || predicted[0].name === splitKindIn(name)) return model;
    return { ...model, judged: { rows: judgedIn(due[0].rank), predicted: 0 }, unpredictedSplit: due[0].name };
  }

  const own = entrants.filter(({ complete }) => complete?.length !== 0).map(modelOf);
  const models = layout.model ? withRivalsCases(own) : own;
  return { models, entrants, isSelected, notes: [...rowOrder.notes, ...splitNotes(layout, models)] };
}

function splitNotes({ split }: Layout, models: ModelRows[]): string[] {
  const headlines = [...new Set(models.flatMap(({ splits }) => (splits && splits.length > 1 ? splits[0].name : [])))];
  if (!split || headlines.length === 0) return [];
  const rows =
    models.length === 1
      ? counted(models[0].data.actual.length, splitNoun(headlines[0]))
      : listed(headlines.map((name) => `${splitNoun(name)}s`));
  return [`The headline metrics, findings and plots are for the ${rows}, by ${quoted(split.name)}.`];
}
