import type { Choices } from "../../src/core/choices/choices";
import type { Report } from "../../src/core/report/report";
import { otherColumns } from "../../src/format/columns";
import { useHost } from "../host/host";
import { useSaved } from "../host/use-saved";
import { Disclosure } from "./disclosure";
import { Dropdown } from "./dropdown";
import { Field } from "./field";
import { columnInRole, OPTIONAL_ROLES, withRole } from "./optional-roles";

export function MoreColumns({ report: { columns, models }, choices }: { report: Report; choices: Choices }) {
  const host = useHost();
  const [open, setOpen] = useSaved("moreColumns", false);
  const roles = OPTIONAL_ROLES.map(([role, caption]) => ({
    role,
    caption,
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
          {roles.map(({ role, caption, column }) => {
            const offered = otherColumns(role === "weight" ? columns.numeric : columns.all, models);
            const options = [...new Set([undefined, ...offered, column])];
            return (
              <Field key={role} caption={caption}>
                <Dropdown
                  label={caption}
                  options={options.map((name) => name ?? "none")}
                  selected={options.indexOf(column)}
                  onSelect={(index) => host.send({ type: "choose", choices: withRole(choices, role, options[index]) })}
                />
              </Field>
            );
          })}
        </div>
      )}
    </>
  );
}
