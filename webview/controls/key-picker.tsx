import { useState } from "preact/hooks";
import { Checklist } from "./column-checklist";
import { Dropdown } from "./dropdown";
import { toggled } from "./roles";
import { Button } from "./toolkit";

interface Props {
  candidates: string[];
  /** Undefined stands for matching by position. */
  selected: string | undefined;
  onSelect: (key: string | undefined) => void;
  onCombine: (key: string) => void;
}

/** One of the likely keys, or any columns together. Those are ticked first, as half of a key would be refused. */
export function KeyPicker({ candidates, selected, onSelect, onCombine }: Props) {
  const options = [...new Set([...candidates, selected])];
  // A comma joins the columns of a key, so a name that has one cannot be among them.
  const columns = candidates.filter((name) => !name.includes(","));
  const [draft, setDraft] = useState<string[]>();
  const ticked = draft ?? selected?.split(",").filter((name) => columns.includes(name)) ?? [];
  return (
    <>
      <Dropdown
        label="Key"
        options={options.map((key) => key ?? "position")}
        selected={options.indexOf(selected)}
        onSelect={(index) => onSelect(options[index])}
      />
      {columns.length > 1 && (
        <Checklist
          label="Match on several columns"
          listLabel="Columns of the key"
          columns={columns}
          checked={ticked}
          onToggle={(name) => setDraft(toggled(ticked, name))}
          onOpen={() => setDraft(undefined)}
          footer={(close) => (
            <Button
              disabled={ticked.length === 0}
              onClick={() => {
                close();
                onCombine(ticked.join(","));
              }}
            >
              Match on these
            </Button>
          )}
        />
      )}
    </>
  );
}
