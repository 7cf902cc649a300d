import type { FoldReport, HorizonReport, Metrics, ModelReport, Report } from "../core/report/report";
import { describeFeatured, featuredRivals } from "./featured-models";
import { formatCount } from "./numbers";

export type Part = HorizonReport | FoldReport;

/** A way to divide a model's rows. */
export interface Division<Kind extends Part> {
  noun: string;
  partsOf: (model: ModelReport) => Kind[] | undefined;
  labelOf: (part: Kind) => string;
}

export const HORIZONS: Division<HorizonReport> = {
  noun: "horizon",
  partsOf: ({ horizons }) => horizons,
  labelOf: ({ horizon, upTo = horizon }) =>
    upTo > horizon ? `${formatHorizon(horizon)} to ${formatHorizon(upTo)}` : formatHorizon(horizon),
};

export const FOLDS: Division<FoldReport> = {
  noun: "fold",
  // One fold, as after a click on it, would only repeat the model's metrics.
  partsOf: ({ folds }) => (folds && folds.length > 1 ? folds : undefined),
  labelOf: ({ fold }) => fold,
};

const formatHorizon = (steps: number) => (Number.isInteger(steps) ? formatCount(steps) : String(steps));

/** One model's horizons or folds, with its rivals' beside them. */
export interface SideBySide<Kind extends Part> {
  /** The shown model, then the best. */
  models: ModelReport[];
  /** `ofEach` goes with `models`. A rival may lack the part. */
  rows: (Kind & { label: string; ofEach: (Metrics | undefined)[] })[];
  /** Says so when some rivals had no room. */
  omission?: string;
}

export function sideBySide<Kind extends Part>(
  report: Report,
  shown: number,
  { partsOf, labelOf }: Division<Kind>,
  mostModels: number,
): SideBySide<Kind> | undefined {
  const parts = partsOf(report.models[shown]);
  if (!parts) return undefined;
  const rivals = featuredRivals(report, shown).filter(partsOf);
  const models = rivals.slice(0, mostModels);
  const byLabel = models.map((model) => new Map(partsOf(model)?.map((part) => [labelOf(part), part.metrics])));
  return {
    models,
    rows: parts.map((part) => ({
      ...part,
      label: labelOf(part),
      ofEach: byLabel.map((metrics) => metrics.get(labelOf(part))),
    })),
    omission:
      models.length < rivals.length ? describeFeatured(report, models[0], models.length, rivals.length) : undefined,
  };
}
