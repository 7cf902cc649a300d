import { ColumnControls } from "../controls/column-controls";
import { ForgetChoices } from "../controls/forget-choices";
import { ModelSelector } from "../controls/model-selector";
import { MoreColumns } from "../controls/more-columns";
import { useSavedScroll } from "../host/use-saved";
import { ReportTabs } from "../tabs/report-tabs";
import type { ReportProps } from "./evaluation";
import { Notes, RowCounts } from "./row-summary";
import { useSubject } from "./use-subject";

export function FullReport({ report, state }: ReportProps) {
  const { title, choices } = state;
  const [subject, selectModel] = useSubject({ report, state });
  useSavedScroll();
  return (
    <>
      <header>
        <h1 class="unseen">{title}</h1>
        <div class="toolbar">
          <ColumnControls report={report} subject={subject} choices={choices} />
          <ModelSelector models={report.models} selected={subject.index} onSelect={selectModel} />
          <MoreColumns report={report} choices={choices} />
        </div>
        <p class="byline">
          <span>
            {report.columns.reason} <ForgetChoices choices={choices} />
          </span>
          <RowCounts report={report} />
        </p>
        <Notes notes={report.notes} mostOpen={3} />
      </header>
      <ReportTabs report={report} choices={choices} subject={subject} onSelectModel={selectModel} />
    </>
  );
}
