import type { Choices } from "../../src/core/choices/choices";
import { describeFilter } from "../../src/format/numbers";
import { withoutCondition } from "../filter";
import { useHost } from "../host/host";

export function ActiveFilter({ choices }: { choices: Choices }) {
  const host = useHost();
  if (!choices.filter?.length || host.recording) return null;
  return (
    <div class="filter" role="group" aria-label="Filter">
      <span class="caption">Only rows where</span>
      {choices.filter.map((condition) => {
        const text = describeFilter([condition]);
        const action = `Remove the filter ${text}`;
        const remove = () => host.send({ type: "choose", choices: withoutCondition(choices, condition) });
        return (
          <button key={text} aria-label={action} title={action} onClick={remove}>
            <span>{text}</span>×
          </button>
        );
      })}
    </div>
  );
}
