import type { Choices } from "../../src/core/choices/choices";
import type { Report } from "../../src/core/report/report";
import { rankingChoices } from "../../src/format/ranking";
import { useHost } from "../host/host";
import { Dropdown } from "./dropdown";
import { Field } from "./field";

export function RankSelector({ report, choices }: { report: Report; choices: Choices }) {
  const host = useHost();
  if (host.recording) return null;
  const options = [undefined, ...rankingChoices(report)];
  return (
    <Field caption="Rank by">
      <Dropdown
        label="Rank by"
        options={options.map((metric) => metric?.label ?? "default")}
        selected={options.findIndex((metric) => metric?.id === choices.rankBy)}
        onSelect={(index) => host.send({ type: "choose", choices: { ...choices, rankBy: options[index]?.id } })}
      />
    </Field>
  );
}
