import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { counted } from "../../../core/base/words.ts";
import { downloadProgress } from "../../engine/downloads.ts";
import { Button } from "../../ui/Button.tsx";
import { LiveNotice } from "../../ui/LiveNotice.tsx";
import { useLeaveWarning } from "../../ui/useLeaveWarning.ts";
import type { GradingRun } from "./useGrading.ts";

function Bar({ progress, stop }: GradingRun): JSX.Element {
  const stopButton = useRef<HTMLButtonElement>(null);
  useEffect(() => stopButton.current?.focus(), []);
  useLeaveWarning(true);
  const files = progress.value;
  const downloaded = downloadProgress.value.esbuild;
  const [text, share] = !files
    ? ["Reading the files…", undefined]
    : files.done === 0
      ? ["Getting the grader ready. This is slowest the first time.", downloaded]
      : [
          `Checked ${files.done} of ${counted(files.total, "file")}. Keep this tab open.`,
          files.done / files.total,
        ];
  return (
    <div class="grade-progress">
      <label>
        {text}
        <progress key={share === undefined} value={share} />
      </label>
      <button type="button" class="button" ref={stopButton} onClick={stop}>
        Stop
      </button>
    </div>
  );
}

/** How a run is going, or why it ended with no results. */
export function GradingProgress({ run }: { run: GradingRun }): JSX.Element {
  const { phase } = run;
  const failure = phase.kind === "failed" ? phase : undefined;
  return (
    <>
      {phase.kind === "running" && <Bar {...run} />}
      <LiveNotice offer={failure?.retry && <Button onClick={failure.retry}>Try again</Button>}>
        {phase.kind === "stopped" ? "Stopped. Nothing was changed." : failure?.message}
      </LiveNotice>
    </>
  );
}
