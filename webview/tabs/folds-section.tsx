import { counted } from "../../src/format/numbers";
import { FOLDS, sideBySide } from "../../src/format/parts";
import { rankingOf } from "../../src/format/ranking";
import { useMetricPicker } from "../controls/use-metric-picker";
import { PartTable } from "../tables/part-table";
import { Section } from "./section";
import type { TabProps } from "./tab";

export function FoldsSection({
  report,
  subject: { model, index },
  onFilter,
}: Pick<TabProps, "report" | "subject" | "onFilter">) {
  const folds = sideBySide(report, index, FOLDS, Infinity);
  const ranking = rankingOf(report, model);
  const [metric, picker] = useMetricPicker("Metric by fold", folds?.rows ?? [], ranking);
  if (!folds) return null;
  const hasRivals = folds.models.length > 1;
  const unlisted = folds.rows.reduce((left, { rows }) => left - rows, model.rows);
  return (
    <Section title="Each fold" controls={hasRivals && picker}>
      <PartTable heading="Fold" parts={folds} metric={hasRivals ? metric : ranking} onPick={onFilter} />
      {unlisted > 0 && <p class="explanation">Not shown: the later folds, with {counted(unlisted, "row")}.</p>}
    </Section>
  );
}
