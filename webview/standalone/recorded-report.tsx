import type { GateResult } from "../../src/core/report/report";
import { gateTable } from "../../src/format/gate-text";
import { describeColumns } from "../../src/format/report-tables";
import { ModelSelector } from "../controls/model-selector";
import { useHost } from "../host/host";
import { MetricTable } from "../tables/metric-table";
import { SummaryTable } from "../tables/summary-table";
import { ReportTabs } from "../tabs/report-tabs";
import { Section } from "../tabs/section";
import { VersionNotice } from "../views/changes";
import type { ReportProps } from "../views/evaluation";
import { LeftOutScores } from "../views/left-out";
import { Notes, RowCounts, Structure } from "../views/row-summary";
import { useSubject } from "../views/use-subject";

/** The panel's report, with the choices behind it stated, since they can no longer be changed. */
export function RecordedReport({ report, state }: ReportProps) {
  const { title, choices } = state;
  const [subject, selectModel] = useSubject({ report, state });
  const omissions = useHost().recording?.omissions ?? [];
  return (
    <>
      <header>
        <VersionNotice state={state} model={subject.model} />
        <div class="toolbar">
          <h1>{title}</h1>
          <ModelSelector models={report.models} selected={subject.index} onSelect={selectModel} />
        </div>
        <p class="byline">
          <span>{describeColumns({ ...report.columns, structure: undefined })}</span>
          <RowCounts report={report} />
        </p>
        <Structure report={report} />
        <Notes notes={report.notes} mostOpen={3} />
        <LeftOutScores model={subject.model} />
        {report.gates && <Gates gates={report.gates} />}
      </header>
      {report.verdict === undefined ? (
        <Section title="Metrics">
          <MetricTable models={report.models} selected={subject.index} onSelect={selectModel} />
        </Section>
      ) : (
        <ReportTabs report={report} choices={choices} subject={subject} onSelectModel={selectModel} />
      )}
      <footer class="muted">Made by Residual Lens. {omissions.join(" ")}</footer>
    </>
  );
}

function Gates({ gates }: { gates: GateResult[] }) {
  const {
    title,
    rows: [[heading, ...columns], ...rows],
  } = gateTable(gates);
  const hasFailed = gates.some(({ passed }) => !passed);
  return (
    <details class={hasFailed ? "gates failed" : "gates"} open={hasFailed}>
      <summary>{title}</summary>
      <SummaryTable
        heading={heading}
        rows={rows}
        labelOf={([gate]) => gate}
        columns={columns.map((column, at) => ({ title: column, text: (row: string[]) => row[at + 1] }))}
      />
    </details>
  );
}
