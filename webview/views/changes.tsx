import type { ModelReport } from "../../src/core/report/report";
import type { MetricChange } from "../../src/format/metric-change";
import { counted } from "../../src/format/numbers";
import type { ModelScore, ViewState } from "../../src/protocol/messages";
import { ActionButton } from "../controls/action-button";
import { useHost } from "../host/host";

/** How the same model scored in the version before, if it was there. */
export function previousScore(
  { name, actual, split }: ModelReport,
  previous: ModelScore[] = [],
): ModelScore | undefined {
  return previous.find((score) => score.name === name && score.actual === actual && score.split === split);
}

export function Change({ change }: { change: MetricChange | undefined }) {
  if (!change) return null;
  return (
    <div class={`change ${change.verdict ?? ""}`} title={`Was ${change.was} in the last version`}>
      {change.text}
    </div>
  );
}

/** Says what the numbers are of, when that is not simply the source under the choices on screen. */
export function VersionNotice({ state, model }: { state: ViewState; model: ModelReport }) {
  const { staleBecause, sourceNote, rejected, previous } = state;
  const { recording } = useHost();
  const before = staleBecause === undefined ? previousScore(model, previous) : undefined;
  const rows = before?.rows === model.rows ? "" : `, which had ${counted(before?.rows ?? 0, "row")} to score`;
  return (
    <>
      {staleBecause !== undefined && (
        <div class="banner stale" role="status">
          <p class="message">
            <strong>This report is of an earlier version.</strong> {staleBecause}
          </p>
          {!recording && (
            <ActionButton action="retry" secondary>
              Evaluate it as it is now
            </ActionButton>
          )}
        </div>
      )}
      {rejected && (
        <p class="banner message rejected" role="alert">
          <strong>That choice was not taken.</strong> {rejected}
        </p>
      )}
      {sourceNote && (
        <p class="notes source-note" role="status">
          {sourceNote}
        </p>
      )}
      {before && (
        <p class="notes refreshed" role="status">
          Refreshed. Under each metric is its change since the last version{rows}.
        </p>
      )}
    </>
  );
}
