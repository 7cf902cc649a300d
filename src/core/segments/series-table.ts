import { describeFilter } from "../choices/conditions";
import { lossBySeries, RMSE, type RankingMetric } from "../comparison/ranking-metrics";
import { slice } from "../data/observations";
import { stretchesOf, type Stretch } from "../data/positions";
import { remembering } from "../data/remembering";
import { resultOf } from "../metrics/measure";
import { findMetric } from "../metrics/registry";
import { RMSSE } from "../metrics/steps";
import { Summary } from "../metrics/summary";
import type { Query } from "../report/queries";
import type { Breakdown } from "../report/report";
import { TopK } from "../statistics/top-k";
import { sum } from "../statistics/vectors";
import { measurePart } from "./breakdown";
import { filterFor, type ColumnValues } from "./feature";

const MAX_SHOWN = 100;

/** Each series of one model, to be sorted and searched. A series' metrics are worked out when they are first needed. */
export class SeriesTable {
  private readonly stretches: Stretch[];
  private readonly measured = remembering((at: number) => {
    const { data, options } = this.summary;
    const filter = filterFor(this.column, this.codeAt(at));
    return {
      label: describeFilter(filter),
      filter,
      ...measurePart(slice(data, this.stretches[at]), options),
    };
  });

  constructor(
    private readonly summary: Summary,
    private readonly column: ColumnValues,
    private readonly ranking: RankingMetric,
  ) {
    this.stretches = stretchesOf(summary.data.series, summary.rows);
  }

  page({ sortBy = this.ranking.id, isReversed = false, search = "" }: Partial<Query<"series">> = {}): Breakdown {
    // The column's name is in every label, so only what follows it is searched.
    const wanted = search
      .replace(/^.*?= /, "")
      .trim()
      .toLowerCase();
    const matching = [...this.stretches.keys()].filter(
      (at) => !wanted || this.column.levels?.[this.codeAt(at)]?.toLowerCase().includes(wanted),
    );
    const badnessOf = this.badnessBy(sortBy);
    const first = new TopK(MAX_SHOWN);
    for (const at of matching) {
      const badness = badnessOf(at);
      // A series for which the metric is undefined comes last either way.
      first.offer(at, Number.isNaN(badness) ? -Number.MAX_VALUE : isReversed ? -badness : badness);
    }
    const groups = first.positions().map((at) => this.measured(at));
    return { column: this.column.name, sortedBy: sortBy, groups, omitted: matching.length - groups.length };
  }

  private codeAt(at: number): number {
    return this.summary.data.series?.[this.stretches[at].from] ?? 0;
  }

  private badnessBy(id: string): (at: number) => number {
    const { summary, stretches } = this;
    if (id === "rows") return (at) => stretches[at].to - stretches[at].from;
    const metric = findMetric(id);
    const valueAt = (at: number) =>
      resultOf(metric, new Summary(slice(summary.data, stretches[at]), { steps: summary.options.steps }))?.value ?? NaN;
    if (metric.better === "zero") return (at) => Math.abs(valueAt(at));
    if (metric !== RMSE && metric !== RMSSE) return (at) => (metric.better === "lower" ? 1 : -1) * valueAt(at);
    // The default orders take one pass, however many series there are.
    const [losses, { weight }] = [lossBySeries(metric as RankingMetric, summary), summary.data];
    const weightOf = ({ from, to }: Stretch) => (weight ? sum(weight.subarray(from, to)) : to - from);
    return (at) => (metric === RMSE ? losses[at] / weightOf(stretches[at]) : losses[at]);
  }
}
