// The only file that knows the toolkit, which is archived upstream and may have to be swapped.
import {
  provideVSCodeDesignSystem,
  vsCodeButton,
  vsCodeCheckbox,
  vsCodeDropdown,
  vsCodeOption,
  type Checkbox as CheckboxElement,
  type Dropdown as DropdownElement,
} from "@vscode/webview-ui-toolkit";
import { h, type ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

provideVSCodeDesignSystem().register(vsCodeButton(), vsCodeCheckbox(), vsCodeDropdown(), vsCodeOption());

interface ButtonProps {
  secondary?: boolean;
  disabled?: boolean;
  onClick: () => void;
  children: ComponentChildren;
}

export function Button({ secondary, disabled, onClick, children }: ButtonProps) {
  const appearance = secondary ? "secondary" : "primary";
  return h("vscode-button", { appearance, disabled, onClick: disabled ? undefined : onClick }, children);
}

interface CheckboxProps {
  label: string;
  checked: boolean;
  onChange: (checked: boolean) => void;
}

export function Checkbox({ label, checked, onChange }: CheckboxProps) {
  // The element also reports changes that came from its own props.
  function report({ currentTarget }: Event) {
    if ((currentTarget as CheckboxElement).checked !== checked) onChange(!checked);
  }
  return h("vscode-checkbox", { checked, onChange: report }, label);
}

interface DropdownProps {
  label: string;
  options: string[];
  selected: number;
  onSelect: (index: number) => void;
}

/** Each toolkit option is a custom element with a shadow tree. Past this many, the browser's own list takes over. */
const MOST_TOOLKIT_OPTIONS = 60;

export function Dropdown({ label, options, selected, onSelect }: DropdownProps) {
  const element = useRef<DropdownElement | HTMLSelectElement>(null);
  const [listTag, optionTag] =
    options.length > MOST_TOOLKIT_OPTIONS ? ["select", "option"] : ["vscode-dropdown", "vscode-option"];

  // The toolkit loses its selection when options change under it, so new options get a new list.
  const key = options.join("\n");

  useLayoutEffect(() => {
    const list = element.current;
    if (!list) return;
    // A new toolkit list finds its options a moment later, and then heeds only this attribute.
    if (list.options.length === 0) list.children[selected]?.setAttribute("selected", "");
    else list.selectedIndex = selected;
  }, [key, selected]);

  function report() {
    const index = element.current?.selectedIndex ?? -1;
    if (index >= 0 && index !== selected) onSelect(index);
  }

  return h(
    listTag,
    { key, ref: element, class: "dropdown", "aria-label": label, title: options[selected], onChange: report },
    options.map((option, index) => h(optionTag, { value: String(index) }, option)),
  );
}
