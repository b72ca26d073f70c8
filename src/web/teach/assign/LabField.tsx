import type { JSX } from "preact";
import type { TextField } from "../../../core/work/labFormRow.ts";
import { Field, LongField } from "../../ui/Field.tsx";
import { LABELS } from "../labForm/form.ts";
import type { FormProps } from "./choices.ts";

interface Props extends FormProps {
  name: TextField;
  hint?: string;
  kind?: "text" | "long" | "number" | "time";
  /** The id of a list of suggestions. */
  list?: string;
  disabled?: boolean;
}

const INPUTS = {
  text: { autocomplete: "off" },
  number: { inputMode: "decimal" },
  time: { type: "datetime-local", max: "9999-12-31T23:59" },
} as const;

/** One text of the lab's form. */
export function LabField({ form, change, name, kind = "text", list, hint, disabled }: Props): JSX.Element {
  const field = {
    label: LABELS[name],
    hint,
    disabled,
    value: form[name],
    onInput: (event: { currentTarget: { value: string } }) => change({ [name]: event.currentTarget.value }),
  };
  return kind === "long" ? (
    <LongField rows={5} {...field} />
  ) : (
    <Field list={list} {...INPUTS[kind]} {...field} />
  );
}
