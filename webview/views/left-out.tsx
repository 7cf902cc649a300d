import type { Choices } from "../../src/core/choices/choices";
import type { ModelReport } from "../../src/core/report/report";
import { metricTable } from "../../src/format/metric-table";
import { counted, formatCount } from "../../src/format/numbers";
import { useHost } from "../host/host";
import { metricsAsColumns, SummaryTable, type Column } from "../tables/summary-table";

/** Undoes the leaving out of rows. */
export function PutBack({ choices }: { choices: Choices }) {
  const host = useHost();
  if (!choices.leaveOut?.length) return null;
  const text = `${counted(choices.leaveOut.length, "row")} left out`;
  const putBack = () => host.send({ type: "choose", choices: { ...choices, leaveOut: undefined } });
  return (
    <div class="filter left-out-count">
      <span>{text}</span>
      {!host.recording && <button onClick={putBack}>Put back</button>}
    </div>
  );
}

/** The headline metrics with and without the rows. `upright` lists them downwards, for a narrow view. */
export function LeftOutScores({ model, upright }: { model: ModelReport; upright?: boolean }) {
  if (!model.beforeLeavingOut) return null;
  const sides = [
    { label: "With them", ...model.beforeLeavingOut },
    { label: "Without", rows: model.rows, metrics: model.metrics },
  ];
  const headline = metricTable(sides.map(({ metrics }) => metrics))[0].rows;
  const columns: Column<unknown>[] = [
    { title: "Rows", text: (_, side) => formatCount(sides[side].rows) },
    ...metricsAsColumns(
      sides,
      headline.map(({ metric }) => metric.id),
    ).map((column) => ({ ...column, bar: undefined })),
  ];
  return (
    <section class="banner left-out" aria-label="Metrics with and without the rows left out">
      {upright ? (
        <SummaryTable
          heading="Rows left out"
          rows={columns}
          labelOf={({ title }) => title}
          columns={sides.map((side, at) => ({
            title: side.label,
            text: ({ text }: Column<unknown>) => text(side, at),
          }))}
        />
      ) : (
        <SummaryTable heading="Rows left out" rows={sides} labelOf={({ label }) => label} columns={columns} />
      )}
    </section>
  );
}
