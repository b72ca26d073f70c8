import type { ComponentChildren, JSX } from "preact";

interface Props {
  isOn: boolean | undefined;
  disabled?: boolean;
  class?: string;
  onChange(isOn: boolean): void;
  children: ComponentChildren;
}

/** A checkbox, labelled by its children. */
export function Tick({ isOn = false, disabled, onChange, ...label }: Props): JSX.Element {
  return (
    <label class={`tick ${label.class ?? ""}`}>
      <input
        type="checkbox"
        checked={isOn}
        disabled={disabled}
        onChange={(event) => onChange(event.currentTarget.checked)}
      />
      {label.children}
    </label>
  );
}
