import { useMemo } from "preact/hooks";
import type { Choices } from "../../src/core/choices";
import type { ModelReport } from "../../src/core/report";
import { metricColumns, metricTable, type MetricRow } from "../../src/format/metric-table";
import { formatCount, listed } from "../../src/format/numbers";
import { NumberField } from "../controls/number-field";
import { useHost } from "../host/host";
import { moveFocusByArrows } from "./arrow-keys";
import { MetricValue } from "./metric-value";

interface TableProps {
  models: ModelReport[];
  selected: number;
  onSelect: (index: number) => void;
}

export function MetricSection({ choices, ...table }: TableProps & { choices: Choices }) {
  const host = useHost();
  return (
    <section aria-labelledby="metrics-title">
      <div class="toolbar section-head">
        <h2 id="metrics-title">Metrics</h2>
        <NumberField
          label="Predictors"
          value={choices.predictors}
          whole
          hint="Enter a whole number, 0 or more."
          onChange={(predictors) => host.send({ type: "choose", choices: { ...choices, predictors } })}
        />
        <span class="muted">for adjusted R² and degrees of freedom</span>
      </div>
      <MetricTable {...table} />
    </section>
  );
}

function MetricTable({ models: reported, selected: selectedModel, onSelect }: TableProps) {
  const models = useMemo(() => metricColumns(reported), [reported]);
  const selected = models.findIndex(({ model }) => model === selectedModel);
  const sections = useMemo(() => metricTable(models.map(({ metrics }) => metrics)), [models]);
  const several = models.length > 1;
  return (
    <div class="scroller">
      <table class={several ? "metrics several" : "metrics single"} onKeyDown={moveFocusByArrows}>
        <thead>
          <tr>
            <th>Metric</th>
            {models.map(({ name, rows, model }, index) => (
              <th key={index} class="number" aria-current={several && index === selected}>
                {several ? (
                  <>
                    <button
                      class="clipped"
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
            <th title={several ? `On the rows of ${models[selected].name}` : undefined}>Baseline</th>
            <th>Direction</th>
            <th>Meaning</th>
          </tr>
        </thead>
        {sections.map(({ id, title, rows }, position) => (
          <tbody key={id}>
            {position > 0 && (
              <tr class="group">
                <th scope="rowgroup" colSpan={models.length + 4}>
                  <span>{title}</span>
                </th>
              </tr>
            )}
            {rows.map((row) => (
              <Row key={row.metric.id} row={row} models={models} selected={selected} />
            ))}
          </tbody>
        ))}
      </table>
    </div>
  );
}

function Row({ row, models, selected }: { row: MetricRow; models: { name: string }[]; selected: number }) {
  const { metric, cells, direction, baselineName } = row;
  const { baseline } = cells[selected];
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
        </td>
      ))}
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
