import type { Choices } from "../core/choices";
import type { Report } from "../core/report";
import type { ModelScore } from "../protocol/messages";

interface Scores {
  version: string;
  /** The choices that gave them, apart from any rows left out. */
  basis: string;
  models: ModelScore[];
}

/** The scores of the last two versions of a source that could be evaluated. */
export class ScoreHistory {
  private latest: Scores | undefined;
  private previous: Scores | undefined;

  /** Returns the scores of the version before, unless other choices would be mistaken for a change in the model. */
  add(version: string, { leaveOut, ...choices }: Choices, report: Report): ModelScore[] | undefined {
    const basis = JSON.stringify(choices);
    const models = report.models.map(({ name, actual, split, rows, metrics, beforeLeavingOut }) => ({
      name,
      actual,
      split,
      ...(beforeLeavingOut ?? { rows, metrics }),
    }));
    if (version !== this.latest?.version) this.previous = this.latest;
    this.latest = { version, basis, models };
    return !leaveOut?.length && basis === this.previous?.basis ? this.previous.models : undefined;
  }
}
