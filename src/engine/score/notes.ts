import type { Observations } from "../../core/data/observations";
import { MAX_UNSAMPLED_ROWS, SAMPLE_ROWS } from "../../core/data/sample";
import { formatCount, quoted } from "../../core/report/words";
import type { ScoredModel } from "./scored-model";

export function samplingNotes(models: ScoredModel[]): string[] {
  if (models.every(({ summary }) => summary.rows <= MAX_UNSAMPLED_ROWS)) return [];
  return [
    `Rank correlation, findings and segments use a seeded sample of ${formatCount(SAMPLE_ROWS)} rows. All else uses every row.`,
  ];
}

export function classificationNotes(models: ScoredModel[]): string[] {
  const isBinary = ({ actual }: Observations) =>
    actual.every((value) => value === 0 || value === 1) && actual.includes(0) && actual.includes(1);
  const names = new Set(models.filter(({ data }) => isBinary(data)).map(({ actual }) => actual.name));
  return [...names].map(
    (name) => `${quoted(name)} holds only 0 and 1, so this looks like classification. MSE is then the Brier score.`,
  );
}
