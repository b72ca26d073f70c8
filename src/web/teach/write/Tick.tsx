import type { ComponentChildren, JSX } from "preact";

interface Props {
  isOn: boolean | undefined;
  onChange(isOn: boolean): void;
  children: ComponentChildren;
}

export function Tick({ isOn = false, onChange, children }: Props): JSX.Element {
  return (
    <label class="assign-tick write-tick">
      <input type="checkbox" checked={isOn} onChange={(event) => onChange(event.currentTarget.checked)} />
      {children}
    </label>
  );
}
