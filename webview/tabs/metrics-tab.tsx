import type { IntervalReport } from "../../src/core/report/report";
import { formatShare } from "../../src/format/diagnostic-text";
import { NumberField } from "../controls/number-field";
import { useHost } from "../host/host";
import { MetricTable } from "../tables/metric-table";
import { NaiveTable } from "../tables/naive-table";
import { metricsAsColumns, SummaryTable } from "../tables/summary-table";
import { FoldsSection } from "./folds-section";
import { Section } from "./section";
import { SeriesSection } from "./series-section";
import type { TabProps } from "./tab";

export function MetricsTab({ report, choices, subject, onSelectModel, onFilter }: TabProps) {
  const host = useHost();
  const { name, naive, series, intervals = [] } = subject.model;
  const whose = report.models.length > 1 ? ` of ${name}` : "";
  const predictors = (
    <>
      <NumberField
        label="Predictors"
        value={choices.predictors}
        placeholder={report.fit?.dfModel.toString()}
        whole
        hint="Enter a whole number, 0 or more."
        onChange={(count) => host.send({ type: "choose", choices: { ...choices, predictors: count } })}
      />
      <span class="muted">for adjusted R² and degrees of freedom</span>
    </>
  );
  return (
    <>
      <Section title="Metrics" controls={!host.recording && predictors} exhibit="metrics">
        <MetricTable
          models={report.models}
          previous={subject.previous}
          selected={subject.index}
          onSelect={onSelectModel}
        />
      </Section>
      {naive && (
        <Section title={whose ? `${name} against naive forecasts` : "Against naive forecasts"}>
          <NaiveTable naive={naive} />
        </Section>
      )}
      {intervals.length > 0 && (
        <Section title={`Prediction intervals${whose}`}>
          <IntervalTable intervals={intervals} />
        </Section>
      )}
      <FoldsSection report={report} subject={subject} onFilter={onFilter} />
      {series && (
        <SeriesSection
          key={series.sortedBy}
          title={`Each series${whose}`}
          series={series}
          subject={subject}
          onFilter={onFilter}
        />
      )}
    </>
  );
}

function IntervalTable({ intervals }: { intervals: IntervalReport[] }) {
  return (
    <SummaryTable
      heading="Bounds"
      rows={intervals}
      labelOf={({ lower, upper }) => `${lower} to ${upper}`}
      columns={[
        { title: "Stated level", text: ({ level }) => (level === undefined ? "not stated" : formatShare(level)) },
        ...metricsAsColumns(intervals),
      ]}
    />
  );
}
