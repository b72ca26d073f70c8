import { useState } from "preact/hooks";
import { warningsFor } from "../../../core/exercises/inline/warnings.ts";
import type { InlineForm } from "../../../core/work/labFormRow.ts";
import { check } from "../../engine/client.ts";
import { exerciseOf, hasResults } from "../labForm/inlineForm.ts";
import { type Trouble, useAtPause } from "./useRecording.ts";

/** What the teacher should know before the exercise goes out. None of it stops them. */
export function useWarnings(own: InlineForm): { warnings: string[]; trouble?: Trouble } {
  const [warnings, setWarnings] = useState<string[]>([]);
  // Its wording has no bearing on a verdict.
  const exercise = exerciseOf({ ...own, title: "", task: "", hints: [] }, own.key);
  const isReady = hasResults(own);
  const trouble = useAtPause(isReady ? JSON.stringify(exercise) : undefined, async (signal) => {
    const found = await warningsFor(exercise, (pack, source) => check(pack, source, signal));
    setWarnings(found.map(({ message }) => message));
  });
  return { warnings: isReady ? warnings : [], trouble };
}
