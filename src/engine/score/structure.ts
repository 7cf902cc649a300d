import { coded, stretchesOf } from "../../core/data/positions";
import { finiteBounds } from "../../core/plots/range";
import { counted, formatCount, listed, quoted } from "../../core/report/words";
import { groupNoun } from "../../roles/guess/groups";
import type { Layout } from "../columns/layout";
import type { RoleColumn } from "../columns/role-column";
import type { ScoredModel } from "./scored-model";

const named = ({ parts }: RoleColumn) => listed(parts.map(({ name }) => quoted(name)));
const distinct = (values: Float64Array) => coded(values).firstRows.filter((row) => !Number.isNaN(values[row])).length;

function describeHorizons({ data: { horizon }, steps, lead }: ScoredModel, layout: Layout): string {
  if (!horizon) return "";
  const { min, max } = finiteBounds(horizon);
  const span = `${min < max ? `${formatCount(min)} to ` : ""}${counted(max, steps?.unit ?? "step")} ahead`;
  if (layout.plan.ahead) return `, forecast ${span}`;
  const source = layout.plan.roles.horizon?.isChosen ? layout.horizon : (layout.cutoff ?? layout.horizon);
  if (!source) return `, forecast ${span} ${lead ? "(by its name)" : "of each fold's start"}`;
  return `, forecast ${span} ${source === layout.cutoff ? `of ${named(source)}` : `(${named(source)})`}`;
}

function describeTime(model: ScoredModel, layout: Layout): string | undefined {
  const { order, series } = layout;
  const count = stretchesOf(model.data.series, model.summary.rows).length;
  const subject = series ? `${counted(count, "series", "series")} (${named(series)})` : "one series";
  if (!order) {
    const forecasts = layout.cutoff ?? layout.horizon;
    return forecasts
      ? `rows with no time of their own${describeHorizons(model, layout)}`
      : series && `${subject} in file order`;
  }
  if (model.steps?.flaw) return `rows in order of ${named(order)} that form no series`;
  return `${subject} in order of ${named(order)}${describeHorizons(model, layout)}`;
}

function describeUnits({ summary, repeats }: ScoredModel, { group }: Layout): string | undefined {
  const { rows, dependence } = summary;
  const units = dependence?.independent;
  if (!units || units.count >= rows) return undefined;
  const { count, of } = units;
  const nouns = {
    groups: group
      ? (groupNoun(group.name) ?? "groups")
      : repeats === rows / count
        ? "cases"
        : "different actual values",
    series: "series",
    cutoffs: "cutoffs",
    blocks: "stretches of time",
  };
  if (count === 1) return "The rows are one forecast window, which is too little for intervals or tests.";
  return `Intervals and tests count ${formatCount(count)} ${nouns[of]}, not ${counted(rows, "row")}.`;
}

/** How the table was read, in one line, as this model has it. Nothing for plain rows. */
export function describeStructure(model: ScoredModel, layout: Layout): string | undefined {
  const { data, repeats, summary } = model;
  const parts = [
    describeTime(model, layout),
    layout.group && `rows grouped by ${named(layout.group)}`,
    repeats && `${counted(summary.rows / repeats, "case")}, each predicted ${repeats} times`,
    layout.fold && data.fold && `${counted(distinct(data.fold), "fold")} (${named(layout.fold)})`,
  ].filter((part) => typeof part === "string");
  if (parts.length === 0) return undefined;
  return [
    `Read as ${parts.join("; ")}.`,
    ...(summary.options.withIntervals ? [describeUnits(model, layout) ?? []] : []),
  ]
    .flat()
    .join(" ");
}
