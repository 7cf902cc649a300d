import type { Progress } from "../../src/core/report/outcome";
import { ActionButton } from "../controls/action-button";

interface Props {
  title: string;
  progress: Progress;
  /** Lies over the previous outcome, so as not to push it about. */
  floating: boolean;
}

export function ProgressBar({ title, progress: { stage, fraction }, floating }: Props) {
  return (
    <div class={floating ? "progress floating" : "progress"}>
      <span class="clipped" role="status">
        {stage}… <span class="muted">{title}</span>
      </span>
      <ActionButton action="cancel" secondary>
        Cancel
      </ActionButton>
      <progress value={fraction} aria-label={stage} />
    </div>
  );
}
