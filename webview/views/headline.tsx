import type { Metrics } from "../../src/core/report";
import { metricTable } from "../../src/format/metric-table";

export function Headline({ metrics }: { metrics: Metrics }) {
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
          <dd class={cell.value === null ? "undefined" : undefined}>{cell.text}</dd>
        </div>
      ))}
    </dl>
  );
}
