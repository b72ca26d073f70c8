import { useEffect, useState } from "preact/hooks";
import { messageOf } from "../../../core/base/messageOf.ts";
import type { RecordingEngine } from "../../../core/exercises/inline/recording.ts";
import type { InlineForm } from "../../../core/work/labFormRow.ts";
import { compile, runCase } from "../../engine/client.ts";
import { inputsOf, isRecorded } from "../labForm/inlineForm.ts";
import { updateInlineForm } from "./drafts.ts";
import { record, withRecording } from "./record.ts";

/** Long enough that a half-typed line is not run. */
const PAUSE_MS = 500;

export interface Trouble {
  message: string;
  onRetry(): void;
}

/** Does a job at each pause in the changes to `key`, stopping the one before. No key is no job. */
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

/** Keeps an exercise's results true of its solution. Those from a file stand until it is opened for editing. */
export function useRecording(own: InlineForm, isOpen: boolean): Trouble | undefined {
  const isFromFile =
    own.solution !== "" && !own.problem && own.cases.some((one) => !one.printed && !one.problem);
  const isNeeded = !isRecorded(own) || (isOpen && isFromFile);
  return useAtPause(isNeeded ? inputsOf(own) : undefined, async (signal) => {
    const recording = await record(engineUntil(signal), own);
    updateInlineForm(own.key, (now) => withRecording(now, recording));
  });
}
