import { ColumnCombiner } from "./column-combiner";
import { Dropdown } from "./dropdown";

interface Props {
  candidates: string[];
  /** Undefined stands for matching by position. */
  selected: string | undefined;
  onSelect: (key: string | undefined) => void;
  onCombine: (key: string) => void;
}

/** One of the likely keys, or any columns together. */
export function KeyPicker({ candidates, selected, onSelect, onCombine }: Props) {
  const options = [...new Set([...candidates, selected])];
  return (
    <>
      <Dropdown
        label="Key"
        options={options.map((key) => key ?? "position")}
        selected={options.indexOf(selected)}
        onSelect={(index) => onSelect(options[index])}
      />
      <ColumnCombiner
        label="Match on several columns"
        listLabel="Columns of the key"
        action="Match on these"
        candidates={candidates}
        selected={selected}
        onCombine={onCombine}
      />
    </>
  );
}
