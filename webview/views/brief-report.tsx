import { DEFAULT_FLAG_RULE } from "../../src/format/flags";
import { Plots } from "../charts/plots";
import { ActionButton } from "../controls/action-button";
import { ActiveFilter } from "../controls/active-filter";
import { ModelSelector } from "../controls/model-selector";
import { useSavedScroll } from "../host/use-saved";
import { previousScore, VersionNotice } from "./changes";
import type { ReportProps } from "./evaluation";
import { BriefFindings } from "./findings";
import { Headline } from "./headline";
import { LeftOutScores, PutBack } from "./left-out";
import { Notes, RowCounts, Structure } from "./row-summary";
import { useSubject } from "./use-subject";

export function BriefReport({ report, state }: ReportProps) {
  const [subject, selectModel] = useSubject({ report, state });
  const { actual, predicted, metrics } = subject.model;
  useSavedScroll();
  return (
    <>
      <header>
        <h1>{state.title}</h1>
        <p class="byline">
          <span title={report.columns.reason}>
            {actual} against {predicted}
          </span>
          <RowCounts report={report} />
        </p>
        <Structure report={report} />
        <VersionNotice state={state} model={subject.model} />
        <ActiveFilter choices={state.choices} />
        <PutBack choices={state.choices} />
        <LeftOutScores model={subject.model} upright />
        <Notes notes={report.notes} mostOpen={0} />
        <ModelSelector models={report.models} selected={subject.index} onSelect={selectModel} />
        <div class="actions">
          <ActionButton action="openPanel">Open full report</ActionButton>
        </div>
      </header>
      <BriefFindings report={report} model={subject.model} />
      <Headline metrics={metrics} before={previousScore(subject.model, state.previous)?.metrics} />
      <Plots subject={subject} rule={DEFAULT_FLAG_RULE} />
    </>
  );
}
