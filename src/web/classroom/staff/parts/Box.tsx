import type { JSX } from "preact";
import { CLASSROOM_LIMITS } from "../../../../core/grading/roster/limits.ts";

interface Props {
  label: string;
  name: string;
  start?: string;
  type?: "text" | "datetime-local";

  isOptional?: boolean;
}

/** A box of an `ActionForm`. It holds its own text, so news from the server never changes what is being typed. */
export function Box({
  label,
  name,
  start,
  type = "text",

  isOptional,
}: Props): JSX.Element {
  const box: Record<string, unknown> = { name, type, autocomplete: "off", maxLength: CLASSROOM_LIMITS.name };
  return (
    <label class="lab-field">
      {label}
      <input {...box} defaultValue={start} required={!isOptional} />
    </label>
  );
}
