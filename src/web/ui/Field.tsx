import type { ComponentChildren, JSX } from "preact";
import { useId } from "preact/hooks";

interface Words {
  label: string;
  /** Goes under the control, and a screen reader reads it after the label. */
  hint?: string;
}

type Control = (attributes: { id: string; "aria-describedby"?: string }) => ComponentChildren;

function Labelled({ label, hint, control }: Words & { control: Control }): JSX.Element {
  const id = useId();
  return (
    <div class="lab-field">
      <label for={id}>{label}</label>
      {control({ id, "aria-describedby": hint && `${id}-hint` })}
      {hint && (
        <span class="lab-small" id={`${id}-hint`}>
          {hint}
        </span>
      )}
    </div>
  );
}

export type FieldProps = Words & JSX.IntrinsicElements["input"];

/** A labelled input. Any children go beside it. */
export function Field({ label, hint, children, ...input }: FieldProps): JSX.Element {
  const control: Control = (attributes) => (
    <div class="field-row">
      <input {...attributes} {...input} />
      {children}
    </div>
  );
  return <Labelled label={label} hint={hint} control={control} />;
}

/** A labelled textarea. */
export function LongField({
  label,
  hint,
  ...textarea
}: Words & JSX.IntrinsicElements["textarea"]): JSX.Element {
  return (
    <Labelled
      label={label}
      hint={hint}
      control={(attributes) => <textarea {...attributes} {...textarea} />}
    />
  );
}
