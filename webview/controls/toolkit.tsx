// The only file that knows the toolkit, which is archived upstream and may have to be swapped.
import {
  provideVSCodeDesignSystem,
  vsCodeButton,
  vsCodeCheckbox,
  type Checkbox as CheckboxElement,
} from "@vscode/webview-ui-toolkit";
import { h, type ComponentChildren } from "preact";

provideVSCodeDesignSystem().register(vsCodeButton(), vsCodeCheckbox());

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
