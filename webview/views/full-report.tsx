import { ColumnControls } from "../controls/column-controls";
import { BaselineToggle, FitControls } from "../controls/fit-controls";
import { ForgetChoices } from "../controls/forget-choices";
import { KeySelector } from "../controls/key-selector";
import { ModelSelector } from "../controls/model-selector";
import { MoreColumns } from "../controls/more-columns";
import { useSavedScroll } from "../host/use-saved";
import { useSteadyScroll } from "../host/use-steady-scroll";
import { ReportTabs } from "../tabs/report-tabs";
import { VersionNotice } from "./changes";
import type { ReportProps } from "./evaluation";
import { LeftOutScores } from "./left-out";
import { Notes, RowCounts, Structure } from "./row-summary";
import { useSubject } from "./use-subject";

export function FullReport({ report, state }: ReportProps) {
  const { title, choices } = state;
  const [subject, selectModel] = useSubject({ report, state });
  useSavedScroll();
  useSteadyScroll();
  return (
    <>
      <header>
        <VersionNotice state={state} model={subject.model} />
        <h1 class="unseen">{title}</h1>
        <div class="toolbar">
          {report.fit ? (
            <FitControls report={report} fit={report.fit} choices={choices} />
          ) : (
            <ColumnControls report={report} subject={subject} choices={choices} />
          )}
          <ModelSelector models={report.models} selected={subject.index} onSelect={selectModel} />
          {!report.fit && <BaselineToggle report={report} choices={choices} />}
          <KeySelector matching={report.columns.matching} choices={choices} />
          <MoreColumns report={report} choices={choices} />
        </div>
        <p class="byline">
          <span>
            {report.columns.reason} <ForgetChoices choices={choices} />
          </span>
          <RowCounts report={report} />
        </p>
        <Structure report={report} />
        <Notes notes={report.notes} mostOpen={3} />
        <LeftOutScores model={subject.model} />
      </header>
      <ReportTabs report={report} choices={choices} subject={subject} onSelectModel={selectModel} />
    </>
  );
}
