import { compareModels } from "../../core/comparison/compare-models";
import { defaultRanking, type RankingMetric } from "../../core/comparison/ranking-metrics";
import type { Observations } from "../../core/data/observations";
import { reportVerdict } from "../../core/findings/verdict";
import { resultOf } from "../../core/metrics/measure";
import { Summary } from "../../core/metrics/summary";
import { InputError } from "../../core/report/outcome";
import type { ModelReport, Report } from "../../core/report/report";
import { listed, quoted } from "../../core/report/words";
import type { Profile } from "../../readers/cells/profile";
import { hasIdWord } from "../../roles/features";
import { ColumnStore } from "../columns/column-store";
import type { Layout } from "../columns/layout";
import { asGroups } from "../columns/wanted";
import type { ScoredModel } from "./scored-model";
import { onSharedCases, onSharedRows } from "./shared-rows";

export function rivalsOf(model: ScoredModel, all: ScoredModel[]): ScoredModel[] {
  return all.filter(
    ({ actual, splits }) => actual.name === model.actual.name && splits?.[0].name === model.splits?.[0].name,
  );
}

/** A model with under this share of the fullest model's rows would cut the others' comparison down to its own few. */
const SPARSE_SHARE = 0.1;
const MAX_ID_COLUMNS = 3;

type Sharing = (models: Observations[]) => Observations[] | undefined;

/** Ranks as many of a target's models as have rows in common, and says which it could not. */
function compareRivals(rivals: ScoredModel[], share: Sharing, rankBy?: RankingMetric) {
  const target = rivals[0].actual.name;
  const fullestFirst = rivals.toSorted((a, b) => b.summary.rows - a.summary.rows);
  const ample = fullestFirst.filter(({ summary }) => summary.rows >= SPARSE_SHARE * fullestFirst[0].summary.rows);
  const uncompared = (why: string) => ({
    rankings: [],
    notes: [`The models of ${quoted(target)} are not compared: ${why}`],
  });
  for (let count = Math.max(2, ample.length); count >= 2; count--) {
    const kept = rivals.filter((model) => fullestFirst.indexOf(model) < count);
    const shared = share(kept.map(({ data }) => data));
    if (!shared)
      return uncompared(
        "their rows differ, and tied actual values do not tell which are the same case. Add an id column.",
      );
    if (shared[0].actual.length < 2) continue;
    const entries = kept.map(({ name, data, summary }, at) => ({
      name,
      summary: shared[at] === data ? summary : new Summary(shared[at], { steps: summary.options.steps }),
    }));
    const ranking = compareModels(target, entries, rankBy ?? defaultRanking(entries[0].summary));
    if (!ranking) return rankBy ? refuseRanking(rankBy, entries) : { rankings: [], notes: [] };
    const omitted = fullestFirst.slice(count).map(({ name }) => quoted(name));
    const notes =
      omitted.length > 0
        ? [`The comparison leaves out ${listed(omitted)}, for too few rows in common with the other models.`]
        : [];
    return { rankings: [ranking], notes };
  }
  return uncompared("they have fewer than 2 rows in common.");
}

function refuseRanking(metric: RankingMetric, models: { name: string; summary: Summary }[]): never {
  const [cause] = models.flatMap(({ name, summary }) => {
    const result = resultOf(metric, summary);
    return result?.value === null ? `it is undefined for ${quoted(name)}, as ${result.reason}` : [];
  });
  throw new InputError(`${metric.label} cannot rank these models: ${cause}. Rank by another metric.`);
}

async function sharingIn({ modelColumn: model }: Layout, store: ColumnStore, columns: Profile[]): Promise<Sharing> {
  if (!model) return (models) => onSharedRows(models, store.contents.rows);
  const named = columns.filter((column) => column !== model.parts[0].profile && hasIdWord(column));
  const ids = (await store.atRows(named.slice(0, MAX_ID_COLUMNS).map(asGroups), undefined)).map(({ values }) => values);
  return (models) => onSharedCases(models, ids);
}

export async function comparedModels(
  all: ScoredModel[],
  reports: ModelReport[],
  layout: Layout,
  store: ColumnStore,
  columns: Profile[],
): Promise<Pick<Report, "verdict" | "leaderboards" | "comparisons" | "notes">> {
  const share = await sharingIn(layout, store, columns);
  const results = all
    .filter((model) => rivalsOf(model, all)[0] === model)
    .map((model) => rivalsOf(model, all))
    .filter((rivals) => rivals.length > 1)
    .map((rivals) => compareRivals(rivals, share, layout.plan.rankBy));
  const rankings = results.flatMap((result) => result.rankings);
  const notes = results.flatMap((result) => result.notes);
  const comparisons = rankings.flatMap((ranking) => ranking.comparisons);
  const leaderboards = rankings.map(({ leaderboard }) => leaderboard);
  const verdict = reportVerdict(reports, leaderboards, comparisons);
  return rankings.length > 0 ? { verdict, notes, leaderboards, comparisons } : { verdict, notes };
}
