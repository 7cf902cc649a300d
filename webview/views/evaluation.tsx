import type { ComponentType } from "preact";
import { useMemo } from "preact/hooks";
import type { Report } from "../../src/core/report/report";
import type { ViewState } from "../../src/protocol/messages";
import { ActionButton } from "../controls/action-button";
import { Selectable } from "../selection/selectable";
import { ProgressBar } from "./progress-bar";
import { RefusalNotice } from "./refusal-notice";

export interface ReportProps {
  report: Report;
  state: ViewState;
}

interface Props {
  state: ViewState;
  ReportView: ComponentType<ReportProps>;
}

/** One source: its latest outcome, and the progress towards the next. */
export function Evaluation({ state, ReportView }: Props) {
  const { progress, outcome, choices, staleBecause, sourceNote, rejected, model, title } = state;
  // Progress ticks many times a second, and must not render the report again each time.
  const content = useMemo(
    () => <OutcomeView state={state} ReportView={ReportView} />,
    [outcome, choices, staleBecause, sourceNote, rejected, model, title, !progress],
  );
  return (
    <>
      {progress && <ProgressBar title={state.title} progress={progress} floating={outcome !== undefined} />}
      <div class="outcome" aria-busy={progress !== undefined}>
        {content}
      </div>
    </>
  );
}

function OutcomeView({ state, ReportView }: Props) {
  const { outcome } = state;
  switch (outcome?.kind) {
    case undefined:
      return null;
    case "report":
      return (
        <Selectable state={state}>
          <ReportView report={outcome.report} state={state} />
        </Selectable>
      );
    case "refusal":
      return <RefusalNotice key={state.revision} refusal={outcome} state={state} />;
    case "cancelled":
      return (
        <div class="notice">
          <h1>{state.title}</h1>
          <p role="status">The evaluation was cancelled.</p>
          <div class="actions">
            <ActionButton action="retry">Evaluate again</ActionButton>
          </div>
        </div>
      );
  }
}
