import type { Comparison, Leaderboard } from "../../src/core/report/report";
import { counted, formatNumber } from "../../src/format/numbers";
import { DistributionsFigure } from "../charts/distributions-figure";
import { SummaryTable } from "../tables/summary-table";
import { Section } from "./section";
import type { TabProps } from "./tab";

export function CompareTab({ report, subject }: TabProps) {
  const { leaderboards = [], comparisons = [] } = report;
  return (
    <>
      {leaderboards.map((board) => (
        <Board
          key={board.actual}
          board={board}
          comparisons={comparisons.filter(({ a }) => a === board.models[0].name)}
        />
      ))}
      <Section title={`Errors against ${subject.model.actual}`}>
        <div class="plot-row">
          <DistributionsFigure report={report} subject={subject} />
        </div>
      </Section>
    </>
  );
}

function Board({ board: { actual, rows, models }, comparisons }: { board: Leaderboard; comparisons: Comparison[] }) {
  const scope = <span class="muted">on the {counted(rows, "row")} that all share</span>;
  const tests = [...new Set(comparisons.map(({ test }) => test))];
  return (
    <Section title={`Leaderboard for ${actual}`} controls={scope}>
      <SummaryTable
        heading="Model"
        rows={models}
        labelOf={({ name }) => name}
        columns={[
          { title: "RMSE", text: ({ rmse }) => formatNumber(rmse), bar: ({ rmse }) => rmse },
          { title: "MAE", text: ({ mae }) => formatNumber(mae) },
        ]}
      />
      <ul class="comparisons">
        {comparisons.map(({ b, text }) => (
          <li key={b} data-comparison={b}>
            {text}
          </li>
        ))}
      </ul>
      {tests.length > 0 && (
        <p class="explanation method">
          By the {tests.join(" or ")} test.
          {models.length > 2 && " The p-values are corrected for the number of models, and the intervals are not."}
        </p>
      )}
    </Section>
  );
}
