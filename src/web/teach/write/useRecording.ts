import { useEffect, useState } from "preact/hooks";
import { messageOf } from "../../../core/base/messageOf.ts";
import type { RecordingEngine } from "../../../core/exercises/inline/recording.ts";
import type { InlineForm } from "../../../core/work/labFormRow.ts";
import { compile, runCase } from "../../engine/client.ts";
import { inputsOf, isRecorded } from "../labForm/inlineForm.ts";
import { updateInlineForm } from "./drafts.ts";
import { recordForm, withRecording } from "./record.ts";

/** Long enough that a half-typed line is not run. */
const PAUSE_MS = 500;

export interface Trouble {
  message: string;
  onRetry(): void;
}

/** Runs the job once `key` has stopped changing, and aborts the run before it. With no key, nothing runs. */
export function useAtPause(
  key: string | undefined,
  job: (signal: AbortSignal) => Promise<void>,
): Trouble | undefined {
  const [message, setMessage] = useState<string>();
  const [tries, setTries] = useState(0);
  useEffect(() => {
    setMessage(undefined);
    if (key === undefined) return;
    const latest = new AbortController();
    const { signal } = latest;
    const timer = setTimeout(
      () => job(signal).catch((error) => signal.aborted || setMessage(messageOf(error))),
      PAUSE_MS,
    );
    return () => {
      clearTimeout(timer);
      latest.abort();
    };
  }, [key, tries]);
  return message === undefined ? undefined : { message, onRetry: () => setTries(tries + 1) };
}

function engineUntil(signal: AbortSignal): RecordingEngine {
  return { compile: (source) => compile(source, signal), runCase: (request) => runCase(request, signal) };
}

/** Records the solution again after each edit. Results that came from a file are kept until the exercise is opened. */
export function useRecording(inline: InlineForm, isOpen: boolean): Trouble | undefined {
  const isFromFile =
    inline.solution !== "" && !inline.problem && inline.cases.some((one) => !one.printed && !one.problem);
  const isNeeded = !isRecorded(inline) || (isOpen && isFromFile);
  return useAtPause(isNeeded ? inputsOf(inline) : undefined, async (signal) => {
    const recording = await recordForm(engineUntil(signal), inline);
    updateInlineForm(inline.key, (now) => withRecording(now, recording));
  });
}
