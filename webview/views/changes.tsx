import type { ModelReport } from "../../src/core/report";
import type { MetricChange } from "../../src/format/metric-change";
import { counted } from "../../src/format/numbers";
import type { ModelScore, ViewState } from "../../src/protocol/messages";
import { ActionButton } from "../controls/action-button";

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

/** Says what the numbers are of, when the source has had other versions. */
export function VersionNotice({ state: { staleBecause, previous }, model }: { state: ViewState; model: ModelReport }) {
  if (staleBecause !== undefined) {
    return (
      <div class="banner stale" role="status">
        <p class="message">
          <strong>This report is of an earlier version.</strong> {staleBecause}
        </p>
        <ActionButton action="retry" secondary>
          Evaluate it as it is now
        </ActionButton>
      </div>
    );
  }
  const before = previousScore(model, previous);
  if (!before) return null;
  const rows = before.rows === model.rows ? "" : `, which had ${counted(before.rows, "row")} to score`;
  return (
    <p class="notes refreshed" role="status">
      Refreshed. Under each metric is its change since the last version{rows}.
    </p>
  );
}
