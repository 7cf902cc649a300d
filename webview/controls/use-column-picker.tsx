import type { VNode } from "preact";
import type { ModelReport } from "../../src/core/report";
import { useSavedOption } from "../host/use-saved";
import { otherColumns } from "./optional-roles";
import { Dropdown } from "./toolkit";

/**
 * A remembered choice among `names`, and its dropdown. It starts on a column of the weakest segment,
 * or else on `fallback`. Columns of actual and predicted values come last.
 */
export function useColumnPicker(
  label: string,
  names: string[],
  models: ModelReport[],
  model: ModelReport,
  fallback?: string,
): [column: string, dropdown: VNode] {
  const options = [...new Set([...otherColumns(names, models), ...names])];
  const suspect = model.segments?.flatMap(({ columns }) => columns).find((name) => names.includes(name));
  const [selected, select] = useSavedOption(`column.${label}`, options, suspect ?? fallback);
  return [options[selected], <Dropdown label={label} options={options} selected={selected} onSelect={select} />];
}
