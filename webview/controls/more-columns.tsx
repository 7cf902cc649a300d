import type { Choices } from "../../src/core/choices/choices";
import type { Report } from "../../src/core/report/report";
import { otherColumns } from "../../src/format/columns";
import { ROLES } from "../../src/format/roles";
import { useHost } from "../host/host";
import { useSaved } from "../host/use-saved";
import { ColumnCombiner } from "./column-combiner";
import { Disclosure } from "./disclosure";
import { Dropdown } from "./dropdown";
import { Field } from "./field";
import { NumberField } from "./number-field";
import { columnInRole, isOfferedForForecasts, offeredRoles, unstatedChoices, withRole } from "./optional-roles";

const STEP_COUNTS = [
  {
    choice: "ahead",
    label: "Steps ahead",
    meaning: "How many steps ahead every forecast is. It overrules any cutoffs and horizons.",
  },
  {
    choice: "season",
    label: "Season",
    meaning: "The steps in a season, for MASE, RMSSE and the seasonal naive forecast.",
  },
] as const;

export function MoreColumns({ report: { columns, models }, choices }: { report: Report; choices: Choices }) {
  const host = useHost();
  const [open, setOpen] = useSaved("moreColumns", false);
  const inUse = unstatedChoices(choices, columns);
  return (
    <>
      <Disclosure open={open} onToggle={setOpen}>
        More columns{inUse.length > 0 && <span class="muted"> ({inUse.join(", ")})</span>}
      </Disclosure>
      {open && (
        <div class="toolbar more-columns">
          {offeredRoles(choices, columns).map((role) => {
            const { caption, readAs, takesSeveral } = ROLES[role];
            const column = columnInRole(role, choices, columns);
            const offered = otherColumns(readAs === "weights" ? columns.numeric : columns.all, models);
            const options = [...new Set([undefined, ...offered, column])];
            const choose = (names?: string) => host.send({ type: "choose", choices: withRole(choices, role, names) });
            return (
              <Field key={role} caption={caption}>
                <Dropdown
                  label={caption}
                  options={options.map((name) => name ?? "none")}
                  selected={options.indexOf(column)}
                  onSelect={(index) => choose(options[index])}
                />
                {takesSeveral && column !== undefined && (
                  <ColumnCombiner
                    label={`${caption} of several columns`}
                    listLabel={`Columns of the ${caption.toLowerCase()}`}
                    action="Use these"
                    candidates={offered}
                    selected={column}
                    onCombine={choose}
                  />
                )}
              </Field>
            );
          })}
          {STEP_COUNTS.filter(({ choice }) => isOfferedForForecasts(choices[choice], choices, columns)).map(
            ({ choice, label, meaning }) => (
              <NumberField
                key={choice}
                label={label}
                meaning={meaning}
                value={choices[choice]}
                whole
                min={1}
                hint="Enter a whole number, 1 or more."
                onChange={(steps) => host.send({ type: "choose", choices: { ...choices, [choice]: steps } })}
              />
            ),
          )}
        </div>
      )}
    </>
  );
}
