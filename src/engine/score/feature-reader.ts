import { MAX_UNSAMPLED_ROWS } from "../../core/data/sample";
import type { Summary } from "../../core/metrics/summary";
import { formatCount } from "../../core/report/words";
import { toFeature, type Feature } from "../../core/segments/feature";
import type { Profile } from "../../readers/cells/profile";
import { derivedColumnTest } from "../../roles/features";
import type { ColumnStore } from "../columns/column-store";
import { asGroupsIn, ordinaryColumns, type Layout } from "../columns/layout";
import type { Wanted } from "../columns/wanted";

const MAX_FEATURES = 100;
const MAX_LABELS = 200;
const RANGES = 20;

/** Reads the other columns for the search for segments, on the rows of a model's sample. */
export class FeatureReader {
  readonly notes: string[];
  private readonly wanted: Wanted[];
  private latest: { rows: string; features: Feature[] } | undefined;

  constructor(
    private readonly store: ColumnStore,
    columns: Profile[],
    layout: Layout,
  ) {
    const ordinary = ordinaryColumns(columns, layout);
    const isDerived = derivedColumnTest(layout.plan.pairs);
    this.wanted = ordinary
      .slice(0, MAX_FEATURES)
      .filter((column) => !isDerived(column))
      .map(asGroupsIn(layout));
    const passedOver = `The search for segments took the first ${MAX_FEATURES} of ${formatCount(ordinary.length)} other columns.`;
    this.notes = ordinary.length > MAX_FEATURES ? [passedOver] : [];
  }

  async featuresFor({ sample: { data } }: Summary): Promise<Feature[]> {
    // Most tables' models have the same rows.
    const key = `${data.actual.length} ${data.rows?.reduce((hash, row) => (Math.imul(hash, 31) + row) | 0, 0)}`;
    if (this.latest?.rows !== key) {
      const isSmallShare = data.rows && this.store.contents.rows > MAX_UNSAMPLED_ROWS;
      const columns = await (data.rows && isSmallShare
        ? this.store.sampleRows(this.wanted, data.rows)
        : this.store.atRows(this.wanted, data.rows));
      const features = columns
        .filter(({ levels }) => (levels?.length ?? 0) <= MAX_LABELS)
        .map((column) => toFeature(column, RANGES));
      this.latest = { rows: key, features: features.filter(({ bins }) => bins.some((bin) => bin !== bins[0])) };
    }
    return this.latest.features;
  }
}
