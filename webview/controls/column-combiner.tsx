import { useState } from "preact/hooks";
import { Checklist } from "./column-checklist";
import { toggled } from "./roles";
import { Button } from "./toolkit";

interface Props {
  label: string;
  listLabel: string;
  /** On the button that applies the ticks. */
  action: string;
  candidates: string[];
  /** Names with commas between. */
  selected: string | undefined;
  onCombine: (names: string) => void;
}

/** Makes one choice of several columns. They are ticked first, as a part of them might be refused. */
export function ColumnCombiner({ action, candidates, selected, onCombine, ...labels }: Props) {
  // A comma joins the names, so one that has a comma cannot be among them.
  const columns = candidates.filter((name) => !name.includes(","));
  const [draft, setDraft] = useState<string[]>();
  const ticked = draft ?? selected?.split(",").filter((name) => columns.includes(name)) ?? [];
  if (columns.length < 2) return null;
  return (
    <Checklist
      {...labels}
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
          {action}
        </Button>
      )}
    />
  );
}
