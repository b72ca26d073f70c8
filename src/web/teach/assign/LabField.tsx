import type { JSX } from "preact";
import type { TextField } from "../../../core/work/labFormRow.ts";
import { LABELS } from "../labForm/form.ts";
import type { FormProps } from "./choices.ts";

interface Props extends FormProps {
  name: TextField;
  help?: string;
  kind?: "text" | "long" | "number" | "time";
  /** The id of a list of suggestions. */
  list?: string;
  disabled?: boolean;
}

export function LabField({ form, change, name, help, kind = "text", list, disabled }: Props): JSX.Element {
  const id = `assign-${name}`;
  const box = {
    id,
    disabled,
    value: form[name],
    "aria-describedby": help && `${id}-help`,
    onInput: (event: { currentTarget: { value: string } }) => change({ [name]: event.currentTarget.value }),
  };
  return (
    <div class="lab-field">
      <label for={id}>{LABELS[name]}</label>
      {kind === "long" && <textarea rows={5} {...box} />}
      {kind === "time" && <input type="datetime-local" max="9999-12-31T23:59" {...box} />}
      {kind === "number" && <input inputMode="decimal" {...box} />}
      {kind === "text" && <input list={list} autocomplete="off" {...box} />}
      {help && (
        <span class="lab-small" id={`${id}-help`}>
          {help}
        </span>
      )}
    </div>
  );
}
