import { InputError } from "../report/outcome";
import { quoted } from "../report/words";
import { FURTHER_METRICS } from "./further";
import { HEADLINE_METRICS } from "./headline";
import type { Metric } from "./metric";
import { VARIANCE_METRICS } from "./variance";

// Views bundle the definitions for their labels, so nothing here may import the distributions, which are large.

export const METRIC_GROUPS = [
  { id: "headline", title: "Headline metrics", metrics: HEADLINE_METRICS },
  { id: "variance", title: "Variance and baselines", metrics: VARIANCE_METRICS },
  { id: "further", title: "Further metrics", metrics: FURTHER_METRICS },
];

export const METRICS: Metric[] = METRIC_GROUPS.flatMap(({ metrics }) => metrics);

export function findMetric(id: string): Metric {
  const metric = METRICS.find((candidate) => candidate.id === id.toLowerCase());
  if (metric) return metric;
  throw new InputError(`There is no metric ${quoted(id)}. Use one of: ${METRICS.map(({ id }) => id).join(", ")}.`);
}
