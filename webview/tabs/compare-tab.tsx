import type { ComponentChildren } from "preact";
import type { Comparison, Leaderboard } from "../../src/core/report/report";
import { counted } from "../../src/format/numbers";
import { leaderboardColumns } from "../../src/format/ranking";
import { DistributionsFigure } from "../charts/distributions-figure";
import { RankSelector } from "../controls/rank-selector";
import { SummaryTable } from "../tables/summary-table";
import { Section } from "./section";
import type { TabProps } from "./tab";

export function CompareTab({ report, choices, subject }: TabProps) {
  const { leaderboards = [], comparisons = [] } = report;
  return (
    <>
      {leaderboards.map((board, place) => (
        <Board
          key={board.actual}
          board={board}
          // One choice ranks every target's models.
          controls={place === 0 && <RankSelector report={report} choices={choices} />}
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

interface BoardProps {
  board: Leaderboard;
  comparisons: Comparison[];
  controls: ComponentChildren;
}

function Board({ board, comparisons, controls }: BoardProps) {
  const { actual, rows, models, note } = board;
  const scope = <span class="muted">on the {counted(rows, "row")} that all share</span>;
  const tests = [...new Set(comparisons.map(({ test }) => test))];
  const [ranking, ...others] = leaderboardColumns(board);
  return (
    <Section
      title={`Leaderboard for ${actual}`}
      controls={
        <>
          {scope}
          {controls}
        </>
      }
    >
      <SummaryTable
        heading="Model"
        rows={models}
        labelOf={({ name }) => name}
        columns={[{ ...ranking, bar: ({ value }) => value }, ...others]}
      />
      {note && <p class="notes board-note">{note}</p>}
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
