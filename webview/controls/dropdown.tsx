import { useId, useLayoutEffect, useRef, useState } from "preact/hooks";
import { shortName } from "../../src/format/short-name";
import { entryAfterKey, entryStartingWith } from "./list-keys";
import { Chevron, placeList } from "./list-parts";

interface Props {
  label: string;
  options: string[];
  selected: number;
  onSelect: (index: number) => void;
}

/** The characters that fit in the control, in a narrow view. */
const SHOWN_LENGTH = 24;
const TYPING_PAUSE_MS = 1000;

/**
 * Only a click on an entry, Enter or Space is a pick. The toolkit's list and Chromium's own both take the highlighted
 * entry on Escape too. It always shows `selected`, so a pick that is refused leaves no trace.
 */
export function Dropdown({ label, options, selected, onSelect }: Props) {
  const id = useId();
  const list = useRef<HTMLUListElement>(null);
  const typed = useRef({ text: "", at: -Infinity });
  const [highlighted, highlight] = useState<number>();
  const open = highlighted !== undefined;
  useLayoutEffect(() => placeList(list.current), [open]);
  useLayoutEffect(() => list.current?.children[highlighted ?? 0]?.scrollIntoView({ block: "nearest" }), [highlighted]);

  const close = () => highlight(undefined);
  function pick(index: number) {
    close();
    if (index !== selected && index in options) onSelect(index);
  }

  function press(event: KeyboardEvent) {
    const { key, timeStamp } = event;
    if (event.ctrlKey || event.metaKey) return;
    const current = highlighted ?? selected;
    const before = open && timeStamp - typed.current.at < TYPING_PAUSE_MS ? typed.current.text : "";
    const moved = entryAfterKey(key, current, options.length);
    if (key === "Escape" && open) close();
    else if (key === "Enter" || (key === " " && !before)) {
      if (open) pick(current);
      else highlight(current);
    } else if (moved !== undefined) highlight(open ? moved : current);
    else if (key.length === 1) {
      typed.current = { text: before + key, at: timeStamp };
      highlight(entryStartingWith(before + key, current, options));
    } else return;
    event.preventDefault();
  }

  return (
    <div
      class="dropdown"
      role="combobox"
      tabIndex={0}
      aria-label={label}
      aria-expanded={open}
      aria-controls={open ? id : undefined}
      aria-activedescendant={open ? `${id}-${highlighted}` : undefined}
      onKeyDown={press}
      onBlur={close}
    >
      <div class="list-opener" title={options[selected]} onClick={() => highlight(open ? undefined : selected)}>
        <span class="clipped">{shortName(options[selected] ?? "", options, SHOWN_LENGTH)}</span>
        <Chevron />
      </div>
      {open && (
        // A press on the list must leave the focus on the control, or the list would close.
        <ul
          ref={list}
          id={id}
          class="popup list"
          role="listbox"
          aria-label={label}
          tabIndex={-1}
          onMouseDown={(event) => event.preventDefault()}
        >
          {options.map((option, index) => (
            <li
              key={index}
              id={`${id}-${index}`}
              role="option"
              aria-selected={index === highlighted}
              onClick={() => pick(index)}
            >
              {option}
            </li>
          ))}
        </ul>
      )}
    </div>
  );
}
