import { useState } from "preact/hooks";
import { warningsFor } from "../../../core/exercises/inline/warnings.ts";
import type { InlineForm } from "../../../core/work/labFormRow.ts";
import { check } from "../../engine/client.ts";
import { exerciseOf, hasResults } from "../labForm/inlineForm.ts";
import { type Trouble, useAtPause } from "./useRecording.ts";

/** What the teacher should know before the exercise goes out. None of it stops them. */
export function useWarnings(inline: InlineForm): { warnings: string[]; trouble?: Trouble } {
  const [warnings, setWarnings] = useState<string[]>([]);
  // The wording is left out, so that editing it does not run the checks again.
  const exercise = exerciseOf({ ...inline, title: "", task: "", hints: [] }, inline.key);
  const isReady = hasResults(inline);
  const trouble = useAtPause(isReady ? JSON.stringify(exercise) : undefined, async (signal) => {
    const found = await warningsFor(exercise, (pack, source) => check(pack, source, signal));
    setWarnings(found.map(({ message }) => message));
  });
  return { warnings: isReady ? warnings : [], trouble };
}
