import { useState } from "preact/hooks";
import type { Breakdown } from "../../src/core/report/report";
import { BY_NAME, isDescending, sortedSeries, type SeriesOrder } from "../../src/format/series-order";
import { describeUnrecordedSeries, describeUnshownSeries } from "../../src/format/series-text";
import { Unanswered } from "../controls/unanswered";
import { useHost } from "../host/host";
import { useAnswer } from "../host/use-answer";
import { GroupTable, mainMetricColumns } from "../tables/breakdown-table";
import { Section } from "./section";
import type { TabProps } from "./tab";

interface Props extends Pick<TabProps, "subject" | "onFilter"> {
  title: string;
  /** As the report lists them. */
  series: Breakdown;
}

export function SeriesSection({ title, series, subject, onFilter }: Props) {
  const { recording } = useHost();
  const worstFirst: SeriesOrder = { sortBy: series.sortedBy ?? "rmse" };
  const [order, setOrder] = useState(worstFirst);
  const [search, setSearch] = useState("");
  // Names are sorted here, among the worst series, so that those stay in sight.
  const isByName = order.sortBy === BY_NAME;
  const reply = useAnswer(subject, {
    kind: "series",
    model: subject.index,
    ...(isByName ? worstFirst : order),
    search,
  });

  const listed = reply?.answer ?? series;
  const shownOrder = isByName ? order : (reply?.query ?? worstFirst);
  const groups = isByName ? sortedSeries(listed.groups, order) : listed.groups;
  const remark = recording ? describeUnrecordedSeries(series) : describeUnshownSeries(listed, reply?.query.isReversed);
  const sorting = {
    by: shownOrder.sortBy,
    isDescending: isDescending(shownOrder),
    labelsId: BY_NAME,
    onSort: (sortBy: string) => setOrder({ sortBy, isReversed: sortBy === order.sortBy && !order.isReversed }),
  };
  const searchField = (
    <input
      type="search"
      aria-label="Search the series"
      placeholder="Search"
      value={search}
      onInput={({ currentTarget }) => setSearch(currentTarget.value)}
    />
  );
  return (
    <Section title={title} controls={searchField}>
      <div role="status" class="explanation">
        {groups.length === 0 && "No series has that in its name. "}
        {remark}
      </div>
      {reply === null && <Unanswered />}
      {groups.length > 0 && (
        <GroupTable
          heading="Series"
          groups={groups}
          columns={mainMetricColumns(groups, worstFirst.sortBy)}
          onPick={onFilter}
          sorting={sorting}
        />
      )}
    </Section>
  );
}
