import type { VNode } from "preact";
import type { ModelReport, Report } from "../../src/core/report";
import { useSavedOption } from "../host/use-saved";
import { otherColumns } from "./optional-roles";
import { Dropdown } from "./toolkit";

/** A remembered choice among `names`, and its dropdown. It starts on the column likeliest to tell something. */
export function useColumnPicker(
  label: string,
  names: string[],
  { models, columns }: Report,
  model: ModelReport,
): [column: string, dropdown: VNode] {
  const others = otherColumns(names, models);
  const options = [...new Set([...others, ...names])];
  const likeliest = [
    ...(model.segments ?? []).flatMap((segment) => segment.columns),
    columns.series,
    // A table's first column is often only an id.
    ...others.filter((name) => name !== columns.all[0]),
    ...others,
    model.predicted,
  ].find((name) => name !== undefined && names.includes(name));
  const [selected, select] = useSavedOption(`column.${label}`, options, likeliest);
  return [options[selected], <Dropdown label={label} options={options} selected={selected} onSelect={select} />];
}
