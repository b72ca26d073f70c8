import type { JSX, TextareaHTMLAttributes } from "preact";
import { MAX_TEXT } from "../../../core/plans/plan.ts";

type Props = TextareaHTMLAttributes<HTMLTextAreaElement> & { value: string };

/** A line of the plan. A hidden copy of its text makes it as tall as it needs to be. */
export function Field(props: Props): JSX.Element {
  return (
    <span class="pi-field" data-text={props.value || props.placeholder}>
      <textarea rows={1} maxLength={MAX_TEXT} enterkeyhint="next" autocomplete="off" {...props} />
    </span>
  );
}
