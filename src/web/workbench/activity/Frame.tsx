import type { ComponentChildren, JSX } from "preact";
import { Waiting } from "../../engine/Waiting.tsx";
import { useHydrated } from "../../ui/useHydrated.ts";
import type { Job } from "../../ui/useJob.ts";
import { coloured } from "../editor/coloured.tsx";
import "../workbench.css";
import "../console/console.css";
import "../editor/editor.css";
import "../results/verdict.css";
import "../results/results.css";
import "./frame.css";

interface FrameProps {
  kind: string;
  task: string;
  isDone: boolean;
  children: ComponentChildren;
}

/** What every activity is set in. Its controls are off until the page is live. */
export function ActivityFrame({ kind, task, isDone, children }: FrameProps): JSX.Element {
  return (
    <fieldset class="wb activity panel" aria-label={kind} disabled={!useHydrated()} data-done={isDone}>
      <div class="activity-head">
        <span class="eyebrow">{kind}</span>
        {isDone && <span class="activity-done">Done</span>}
        <p>{task}</p>
      </div>
      {children}
    </fieldset>
  );
}

export interface ReplyWords {
  tone: "plain" | "pass" | "fail";
  headline?: string;
  detail: string;
}

/** An activity's latest result, which a screen reader announces. */
export function ActivityReply({ remark, job }: { remark?: ReplyWords; job?: Job }): JSX.Element {
  let shown = remark;
  if (job?.isBusy) shown = { tone: "plain", detail: "Trying it…" };
  else if (job?.problem) shown = { tone: "fail", detail: job.problem };
  return (
    <div class={shown && "wb-verdict"} data-tone={shown?.tone}>
      <p class="activity-reply" aria-live="polite" aria-atomic="true">
        {shown?.headline && <strong>{shown.headline} </strong>}
        {shown?.detail}
      </p>
      {job?.isBusy && <Waiting />}
    </div>
  );
}

export function InlineCode({ source }: { source: string }): JSX.Element {
  return <code>{coloured(source)}</code>;
}
