import type { Metrics } from "../../src/core/report/report";
import { metricChange } from "../../src/format/metric-change";
import { metricTable } from "../../src/format/metric-table";
import { Change } from "./changes";

export function Headline({ metrics, before }: { metrics: Metrics; before?: Metrics }) {
  const rows = metricTable([metrics]).at(0)?.rows ?? [];
  return (
    <dl class="headline">
      {rows.map(({ metric, direction, cells: [cell] }) => (
        <div
          key={metric.id}
          data-metric={metric.id}
          title={[
            `${metric.label}: ${direction}`,
            metric.meaning,
            metric.formula,
            cell.interval && `95% interval: ${cell.interval}`,
            cell.remark,
          ]
            .filter(Boolean)
            .join("\n")}
        >
          <dt class="clipped">{metric.label}</dt>
          <dd class={cell.value === null ? "undefined" : undefined}>
            {cell.text}
            <Change change={metricChange(metric, before?.[metric.id], cell.value)} />
          </dd>
        </div>
      ))}
    </dl>
  );
}
