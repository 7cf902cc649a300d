import { useMemo } from "preact/hooks";
import type { Metrics, ModelReport } from "../../src/core/report/report";
import { metricChange } from "../../src/format/metric-change";
import { modelTable, type MetricCell, type MetricRow } from "../../src/format/metric-table";
import { formatCount, listed } from "../../src/format/numbers";
import type { ModelScore } from "../../src/protocol/messages";
import { Change, previousScore } from "../views/changes";
import { moveFocusByArrows } from "./arrow-keys";
import { MetricValue } from "./metric-value";

interface TableProps {
  models: ModelReport[];
  previous?: ModelScore[];
  selected: number;
  onSelect: (index: number) => void;
}

export function MetricTable({ models: reported, previous, selected: selectedModel, onSelect }: TableProps) {
  const { columns: models, sections } = useMemo(() => modelTable(reported), [reported]);
  const selected = models.findIndex(({ model }) => model === selectedModel);
  const several = models.length > 1;
  const before = models.map(({ model, metrics }) =>
    metrics === reported[model].metrics ? previousScore(reported[model], previous)?.metrics : undefined,
  );
  return (
    <div class="scroller">
      <table class={several ? "metrics several" : "metrics single"} onKeyDown={moveFocusByArrows}>
        <thead>
          <tr>
            <th>Metric{several && <div class="muted">with its 95% interval</div>}</th>
            {models.map(({ name, rows, model }, index) => (
              <th key={index} class="number" aria-current={several && index === selected}>
                {several ? (
                  <>
                    <button
                      class="wrapped"
                      title={name}
                      tabIndex={index === selected ? 0 : -1}
                      onClick={() => onSelect(model)}
                    >
                      {name}
                    </button>
                    <div class="muted">n = {formatCount(rows)}</div>
                  </>
                ) : (
                  "Value"
                )}
              </th>
            ))}
            {!several && <th>95% interval</th>}
            <th title={several ? `On the rows of ${models[selected].name}` : undefined}>Baseline</th>
            <th>Direction</th>
            <th>Meaning</th>
          </tr>
        </thead>
        {sections.map(({ id, title, rows }, position) => (
          <tbody key={id}>
            {position > 0 && (
              <tr class="group">
                <th scope="rowgroup" colSpan={models.length + (several ? 4 : 5)}>
                  <span>{title}</span>
                </th>
              </tr>
            )}
            {rows.map((row) => (
              <Row key={row.metric.id} row={row} models={models} before={before} selected={selected} />
            ))}
          </tbody>
        ))}
      </table>
    </div>
  );
}

interface RowProps {
  row: MetricRow;
  models: { name: string }[];
  /** Each column's metrics in the version before. */
  before: (Metrics | undefined)[];
  selected: number;
}

function Row({ row, models, before, selected }: RowProps) {
  const { metric, cells, direction, baselineName } = row;
  const { baseline } = cells[selected];
  const several = cells.length > 1;
  const formulaId = `formula-${metric.id}`;
  return (
    <tr data-metric={metric.id}>
      <th scope="row">
        <span class="term" tabIndex={0} aria-describedby={formulaId}>
          {metric.label}
        </span>
        <span id={formulaId} class="popup" role="tooltip">
          {metric.formula}
          <small>y actual, p predicted, e = y − p</small>
        </span>
      </th>
      {cells.map((cell, index) => (
        <td key={index} class={index === selected ? "number selected" : "number"}>
          <MetricValue cell={cell} tabIndex={index === selected ? 0 : -1} />
          <Change change={metricChange(metric, before[index]?.[metric.id], cell.value)} />
          {several && <Interval cell={cell} />}
        </td>
      ))}
      {!several && <td class="interval-cell">{cells[0].interval && <Interval cell={cells[0]} />}</td>}
      <td class="baseline">
        {baseline && (
          <span title={`What always predicting the ${baselineName} would score`}>
            <span class="narrow-only muted">Baseline </span>
            {baseline} <span class="muted">({baselineName})</span>
          </span>
        )}
      </td>
      <td class="direction muted">{direction}</td>
      <td class="meaning">
        <span class="muted">{metric.meaning}</span>
        {remarksOn(row, models).map((remark) => (
          <div key={remark}>{remark}</div>
        ))}
      </td>
    </tr>
  );
}

function Interval({ cell: { interval } }: { cell: MetricCell }) {
  return (
    <div class="interval muted" title="95% interval">
      {interval}
    </div>
  );
}

/** Each reason or caveat once, naming its models unless it holds for all. */
function remarksOn({ cells }: MetricRow, models: { name: string }[]): string[] {
  const namesByRemark = new Map<string, string[]>();
  cells.forEach(({ value, remark }, index) => {
    if (!remark) return;
    const text = value === null ? `Undefined: ${remark}` : remark;
    namesByRemark.set(text, [...(namesByRemark.get(text) ?? []), models[index].name]);
  });
  return [...namesByRemark].map(([text, names]) =>
    names.length === models.length ? text : `${text} (${listed(names)})`,
  );
}
