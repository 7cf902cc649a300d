import { counted } from "../../src/format/numbers";
import { WORST_SHOWN } from "../../src/format/overview";
import { Plots } from "../charts/plots";
import { useAnswer } from "../host/use-answer";
import { OutlierTable } from "../tables/outlier-table";
import { previousScore } from "../views/changes";
import { Findings } from "../views/findings";
import { Headline } from "../views/headline";
import { Section } from "./section";
import type { TabProps } from "./tab";

export function OverviewTab(props: TabProps) {
  const { report, subject, rule, onShow } = props;
  return (
    <>
      <Findings report={report} model={subject.model} onShow={onShow} />
      <Headline metrics={subject.model.metrics} before={previousScore(subject.model, subject.previous)?.metrics} />
      <Plots subject={subject} rule={rule} />
      <WorstRows {...props} />
    </>
  );
}

function WorstRows({ subject, rule, onOpenTab }: TabProps) {
  const reply = useAnswer(subject, { kind: "flags", model: subject.index, ...rule, limit: WORST_SHOWN });
  if (!reply?.answer.rows.length) return null;
  const link = (
    <button class="link" onClick={() => onOpenTab("outliers")}>
      {counted(reply.answer.beyond.count, "row")} flagged
    </button>
  );
  return (
    <Section title="Worst rows" controls={link}>
      <OutlierTable reply={reply} rowTarget={subject.rowTarget} />
    </Section>
  );
}
