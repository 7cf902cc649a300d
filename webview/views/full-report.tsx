import { Plots } from "../charts/plots";
import { ColumnControls } from "../controls/column-controls";
import { ForgetChoices } from "../controls/forget-choices";
import { ModelSelector } from "../controls/model-selector";
import { DEFAULT_FLAG_RULE } from "../flags";
import { useSaved, useSavedScroll } from "../host/use-saved";
import { MetricSection } from "../tables/metric-section";
import { OutlierSection } from "../tables/outlier-section";
import type { ReportProps } from "./evaluation";
import { Headline } from "./headline";
import { Notes, RowCounts } from "./row-summary";
import { useSubject } from "./use-subject";

export function FullReport({ report, state }: ReportProps) {
  const [subject, selectModel] = useSubject({ report, state });
  const [rule, setRule] = useSaved("flagRule", DEFAULT_FLAG_RULE);
  useSavedScroll();
  return (
    <>
      <header>
        <h1 class="unseen">{state.title}</h1>
        <div class="toolbar">
          <ColumnControls report={report} subject={subject} choices={state.choices} />
          <ModelSelector models={report.models} selected={subject.index} onSelect={selectModel} />
        </div>
        <p class="byline">
          <span>
            {report.columns.reason} <ForgetChoices choices={state.choices} />
          </span>
          <RowCounts report={report} />
        </p>
        <Notes notes={report.notes} mostOpen={3} />
      </header>
      <Headline metrics={subject.model.metrics} />
      <Plots subject={subject} rule={rule} />
      <MetricSection models={report.models} selected={subject.index} onSelect={selectModel} choices={state.choices} />
      <OutlierSection subject={subject} named={report.models.length > 1} rule={rule} onRule={setRule} />
    </>
  );
}
