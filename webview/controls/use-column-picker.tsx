import type { VNode } from "preact";
import type { ModelReport, Report } from "../../src/core/report/report";
import { otherColumns } from "../../src/format/columns";
import { useHost } from "../host/host";
import { useSavedOption } from "../host/use-saved";
import { Dropdown } from "./dropdown";

/** A remembered choice among `candidates`, and its dropdown. It starts on the column likeliest to tell something. */
export function useColumnPicker(
  label: string,
  candidates: string[],
  { models, columns }: Report,
  model: ModelReport,
): [column: string | undefined, dropdown: VNode] {
  const recorded = useHost().recording?.columns[models.indexOf(model)];
  const names = recorded ? candidates.filter((name) => recorded.includes(name)) : candidates;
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
  return [options.at(selected), <Dropdown label={label} options={options} selected={selected} onSelect={select} />];
}
