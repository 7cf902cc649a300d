import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";

interface Props {
  label: string;
  /** Shown on hover. */
  meaning?: string;
  value: number | undefined;
  /** Whether only whole numbers will do. */
  whole?: boolean;
  min?: number;
  max?: number;
  /** What the field takes, shown while it holds something else. */
  hint: string;
  /** Gets undefined when the field is emptied. */
  onChange: (value: number | undefined) => void;
  placeholder?: string;
}

const TYPING_PAUSE_MS = 250;

/** A number, from 0 up by default, reported once typing pauses. The toolkit has no number field. */
export function NumberField({ label, meaning, value, whole, min = 0, max, hint, onChange, placeholder }: Props) {
  const input = useRef<HTMLInputElement>(null);
  const [edit, setEdit] = useState<{ value: number | undefined; valid: boolean }>();
  // The pause may outlast the props that it began with.
  const latest = useRef({ value, onChange });
  latest.current = { value, onChange };

  // Once an edit is reported, the field shows what came of it, which may be the value from before.
  const reported = useRef(edit);
  useLayoutEffect(() => {
    const field = input.current;
    if (!field || edit !== reported.current) return;
    const isBeingTyped = document.activeElement === field && (field.value === "" || field.valueAsNumber === value);
    if (!isBeingTyped) field.value = String(value ?? "");
  });

  useEffect(() => {
    if (!edit?.valid) return undefined;
    const pause = setTimeout(() => {
      reported.current = edit;
      if (edit.value !== latest.current.value) latest.current.onChange(edit.value);
    }, TYPING_PAUSE_MS);
    return () => clearTimeout(pause);
  }, [edit]);

  const invalid = edit?.valid === false;
  return (
    <label class="field" title={meaning}>
      <span class="caption">{label}</span>
      <input
        ref={input}
        type="number"
        min={min}
        max={max}
        step={whole ? 1 : "any"}
        placeholder={placeholder}
        aria-label={label}
        aria-invalid={invalid}
        onInput={({ currentTarget: field }) =>
          setEdit({ value: field.value === "" ? undefined : field.valueAsNumber, valid: field.validity.valid })
        }
      />
      <span class="invalid" role="status">
        {invalid && hint}
      </span>
    </label>
  );
}
