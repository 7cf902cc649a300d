import type { VNode } from "preact";
import type { Metrics } from "../../src/core/report/report";
import { metricTable, type MetricDescription } from "../../src/format/metric-table";
import { useSaved } from "../host/use-saved";
import { Dropdown } from "./dropdown";
import { Field } from "./field";

/** A remembered choice among the metrics that `parts` have, and its dropdown. It starts again on each new `ranking`. */
export function useMetricPicker(
  label: string,
  parts: { metrics: Metrics }[],
  ranking: MetricDescription,
  without?: string,
): [metric: MetricDescription, dropdown: VNode] {
  const [saved, save] = useSaved<{ ranking: string; id: string } | null>(`metric.${label}`, null);
  const defined = metricTable(parts.map(({ metrics }) => metrics))
    .flatMap(({ rows }) => rows)
    .filter(({ metric, cells }) => metric.id !== without && cells.some(({ value }) => value !== null));
  const options = [...new Set([ranking, ...defined.map(({ metric }) => metric)])];
  const metric = options.find(({ id }) => saved?.ranking === ranking.id && id === saved.id) ?? ranking;
  return [
    metric,
    <Field caption="Metric">
      <Dropdown
        label={label}
        options={options.map((option) => option.label)}
        selected={options.indexOf(metric)}
        onSelect={(index) => save({ ranking: ranking.id, id: options[index].id })}
      />
    </Field>,
  ];
}
