import { useMemo } from "preact/hooks";
import type { HorizonReport } from "../../src/core/report/report";
import { findMetric } from "../../src/format/metric-table";
import { HORIZONS, sideBySide } from "../../src/format/parts";
import { rankingOf } from "../../src/format/ranking";
import { HorizonCoverageFigure, HorizonErrorFigure } from "../charts/horizon-figures";
import { MAX_OVERLAID } from "../charts/overlay";
import { useMetricPicker } from "../controls/use-metric-picker";
import { columnOf, PartTable } from "../tables/part-table";
import { Section } from "./section";
import type { TabProps } from "./tab";

const COVERAGE = findMetric("coverage");

export function HorizonsTab({ report, subject }: TabProps) {
  const { model, index } = subject;
  const horizons = useMemo(() => sideBySide(report, index, HORIZONS, MAX_OVERLAID), [report, index]);
  const [metric, picker] = useMetricPicker(
    "Metric by horizon",
    horizons?.rows ?? [],
    rankingOf(report, model),
    COVERAGE.id,
  );
  if (!horizons) return <p class="explanation">No row of {model.name} has a horizon.</p>;

  const { models, rows } = horizons;
  const [hasPlots, hasRivals] = [rows.length > 1, models.length > 1];
  const coverage = columnOf(COVERAGE, {
    title: `Coverage of ${model.name}`,
    metricsOf: ({ metrics }: HorizonReport) => metrics,
  });
  return (
    <>
      {hasPlots && (
        <Section title="How far ahead" controls={picker}>
          <div class="plot-row">
            <HorizonErrorFigure subject={subject} horizons={horizons} metric={metric} />
            {models.some(({ intervals }) => intervals?.length) && (
              <HorizonCoverageFigure subject={subject} horizons={horizons} />
            )}
          </div>
        </Section>
      )}
      <Section
        title={hasRivals ? `${metric.label} at each horizon` : "Each horizon"}
        controls={!hasPlots && hasRivals && picker}
      >
        {rows.some(({ naive }) => naive?.[metric.id]) && (
          <p class="explanation">
            The naive forecast repeats the last value that was known. It is scored only on the rows for which the table
            has that value.
          </p>
        )}
        <PartTable
          heading="Steps ahead"
          parts={horizons}
          metric={metric}
          more={hasRivals && model.intervals?.length ? [coverage] : []}
        />
      </Section>
    </>
  );
}
