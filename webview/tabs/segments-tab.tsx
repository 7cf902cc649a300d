import type { Group, Segment } from "../../src/core/report/report";
import { formatNumber, formatP } from "../../src/format/numbers";
import { Unanswered } from "../controls/unanswered";
import { useColumnPicker } from "../controls/use-column-picker";
import { useAnswer } from "../host/use-answer";
import { BreakdownTable, GroupTable } from "../tables/breakdown-table";
import { Section } from "./section";
import type { TabProps } from "./tab";

export function SegmentsTab(props: TabProps) {
  const { segments = [] } = props.subject.model;
  return (
    <>
      <Section title="Weak segments" exhibit="segments">
        {segments.length > 0 ? (
          <SegmentTable segments={segments} onPick={props.onFilter} />
        ) : (
          <p class="explanation">No category or range was found where the model is clearly worse.</p>
        )}
      </Section>
      <BreakdownSection {...props} />
    </>
  );
}

function SegmentTable({ segments, onPick }: { segments: Segment[]; onPick?: (group: Group) => void }) {
  return (
    <GroupTable
      heading="Segment"
      groups={segments}
      onPick={onPick}
      columns={[
        { title: "RMSE", text: ({ rmse }) => formatNumber(rmse), bar: ({ rmse }) => rmse },
        { title: "RMSE elsewhere", text: ({ restRmse }) => formatNumber(restRmse) },
        { title: "Mean residual", text: ({ bias }) => formatNumber(bias) },
        { title: "p", meaning: "Corrected for every segment that was tried", text: ({ p }) => formatP(p) },
      ]}
    />
  );
}

function BreakdownSection({ report, subject, onFilter }: TabProps) {
  const [column, picker] = useColumnPicker("Error by", report.columns.all, report, subject.model);
  if (column === undefined) return null;
  return (
    <Section title="Error by" controls={picker}>
      <ErrorBy column={column} subject={subject} onFilter={onFilter} />
      <p class="explanation">
        {onFilter && "Click a group to see the whole report for its rows alone. "}Small groups differ by chance.
      </p>
    </Section>
  );
}

function ErrorBy({ column, subject, onFilter }: { column: string } & Pick<TabProps, "subject" | "onFilter">) {
  const reply = useAnswer(subject, { kind: "breakdown", model: subject.index, column });
  if (reply === null) return <Unanswered />;
  return reply ? <BreakdownTable breakdown={reply.answer} onPick={onFilter} /> : null;
}
