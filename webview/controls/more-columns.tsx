import type { Choices } from "../../src/core/choices/choices";
import type { Report } from "../../src/core/report/report";
import { otherColumns } from "../../src/format/columns";
import { ROLE_NAMES, ROLES } from "../../src/format/roles";
import { useHost } from "../host/host";
import { useSaved } from "../host/use-saved";
import { ColumnCombiner } from "./column-combiner";
import { Disclosure } from "./disclosure";
import { Dropdown } from "./dropdown";
import { Field } from "./field";
import { columnInRole, withRole } from "./optional-roles";

export function MoreColumns({ report: { columns, models }, choices }: { report: Report; choices: Choices }) {
  const host = useHost();
  const [open, setOpen] = useSaved("moreColumns", false);
  const roles = ROLE_NAMES.map((role) => ({
    ...ROLES[role],
    role,
    column: columnInRole(role, choices, columns),
  }));
  const inUse = roles.flatMap(({ caption, column }) =>
    column === undefined ? [] : `${caption.toLowerCase()}: ${column}`,
  );
  return (
    <>
      <Disclosure open={open} onToggle={setOpen}>
        More columns{inUse.length > 0 && <span class="muted"> ({inUse.join(", ")})</span>}
      </Disclosure>
      {open && (
        <div class="toolbar more-columns">
          {roles.map(({ role, caption, readAs, takesSeveral, column }) => {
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
        </div>
      )}
    </>
  );
}
