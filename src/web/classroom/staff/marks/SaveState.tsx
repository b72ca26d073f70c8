import type { JSX } from "preact";
import { Cause } from "../parts/Loading.tsx";
import { edits, hasUnsavedMarks, saveError } from "./edits.ts";

function Failure({ className }: { className: string }): JSX.Element | null {
  const error = saveError.value;
  if (!error) return null;
  return (
    <p class={className} role="alert">
      Your marks are not saved yet. <Cause error={error} /> Keep this page open: it keeps trying.
    </p>
  );
}

/** A warning that floats over every view until the marks are saved. */
export function UnsavedMarks(): JSX.Element {
  return <Failure className="staff-trouble" />;
}

/** Says, beside the fields for marks, whether they are saved. */
export function SaveState(): JSX.Element {
  if (saveError.value) return <Failure className="lab-problem" />;
  const saved = edits.value.size > 0 ? "Saved." : "Saved as you type.";
  return <p class="lab-small">{hasUnsavedMarks.value ? "Saving…" : saved}</p>;
}
