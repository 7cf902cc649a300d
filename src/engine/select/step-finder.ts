import { gather } from "../../core/data/positions";
import { once, remembering } from "../../core/data/remembering";
import { History, type KnownRows } from "../../core/time/history";
import type { Lead } from "../../core/time/horizons";
import { stepScales } from "../../core/time/scales";
import { stepColumns, type StepColumns, type Steps } from "../../core/time/steps";
import type { Layout, ScoredPair } from "../columns/layout";
import type { Rows } from "./row-order";
import { splitRows } from "./splits";

/** A target's history, and where each row of the table is in it. */
interface Target {
  history: History;
  placesOf: (rows: Rows) => Uint32Array | undefined;
  training: Uint32Array | undefined;
  columnsFor: (lead: string) => ReturnType<typeof stepColumns>;
}

/** Sets a model's rows against the whole table's history of their target, whatever the split or the filter. */
export class StepFinder {
  private readonly targets = new Map<Float64Array, Target>();

  /** `knownRows` gives a pair's rows that have an actual value, arranged, and `columnsAt` their columns. */
  constructor(
    private readonly layout: Layout,
    private readonly knownRows: (pair: ScoredPair) => Rows,
    private readonly columnsAt: (pair: ScoredPair, rows: Rows) => KnownRows,
  ) {}

  /** Nothing for plain rows, whose steps are from each row to the next. */
  find(pair: ScoredPair, rows: Rows): { columns: StepColumns; steps: Steps } | undefined {
    const { order, series, cutoff, horizon, plan } = this.layout;
    if (!order && !series && !cutoff && !horizon && (plan.season ?? 1) === 1) return undefined;
    const target = this.targets.get(pair.actual.values) ?? this.targetOf(pair);
    this.targets.set(pair.actual.values, target);
    const { columns, steps, season } = target.columnsFor(JSON.stringify(pair.lead ?? null));
    const places = target.placesOf(rows);
    const own = remembering((values: Float64Array) => (places ? gather(values, places) : values));
    return {
      columns: Object.fromEntries(
        Object.entries(columns).flatMap(([name, values]) => (values ? [[name, own(values)]] : [])),
      ),
      steps: {
        ...steps,
        scales: steps.flaw ? undefined : stepScales(target.history, season, places, target.training),
      },
    };
  }

  private targetOf(pair: ScoredPair): Target {
    const { order, horizon, split, plan } = this.layout;
    const rows = this.knownRows(pair);
    const history = new History(this.columnsAt(pair, rows));
    const placeOfRow = once(() => {
      const places = new Uint32Array(pair.actual.values.length);
      rows?.forEach((row, place) => (places[row] = place));
      return places;
    });
    const placesOf = (some: Rows) => (some === rows ? undefined : rows ? some?.map((row) => placeOfRow()[row]) : some);
    const training = split && splitRows(rows, split).find(({ name }) => name === "train");
    const columnsFor = remembering((lead: string) =>
      stepColumns(history, {
        isDate: !!order?.isDate,
        isHorizonADuration: !!horizon?.isDate,
        prefers: plan.ahead
          ? "lead"
          : plan.roles.horizon?.isChosen && !plan.roles.cutoff?.isChosen
            ? "horizon"
            : undefined,
        lead: plan.ahead ? { steps: plan.ahead } : ((JSON.parse(lead) as Lead | null) ?? undefined),
        season: plan.season,
      }),
    );
    return { history, placesOf, training: training && placesOf(training.rows), columnsFor };
  }
}
