import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { counted } from "../../core/base/words.ts";
import { isAttempt, nounOf } from "../../core/exercises/answer.ts";
import type { Lab } from "../../core/labs/lab.ts";
import { placeOf } from "../../core/work/table.ts";
import { openDraft } from "../storage/draft.ts";
import { LESSON } from "../storage/progress.ts";
import { Button } from "../ui/Button.tsx";
import { useHydrated } from "../ui/useHydrated.ts";
import { AnyWorkbench } from "../workbench/AnyWorkbench.tsx";
import { recordCheck } from "./checkTask.ts";
import type { LabTask } from "./labView.ts";
import { draftOf } from "./labWork.ts";

interface Props {
  lab: Lab;
  task: LabTask;
}

export function taskAnchor({ id }: Pick<LabTask, "id">): string {
  return `task-${id.replaceAll("/", "-")}`;
}

function CopyFromLesson({ lab, task }: Props): JSX.Element | null {
  const [copied, setCopied] = useState<{ source: string; replacedWork: boolean }>();
  const isReady = useHydrated();
  const source = openDraft(LESSON, task.draftId, task.starter).source();
  if (!isReady || !isAttempt(source, task)) return null;
  const draft = draftOf(lab, task);

  function copy(): void {
    if (draft.source() === source) return;
    setCopied({ source, replacedWork: isAttempt(draft.source(), task) });
    draft.replace(source, "lesson");
  }

  return (
    <div class="lab-row">
      <Button aria-disabled={draft.source() === source} onClick={copy}>
        Copy my {nounOf(task.form)} from the lesson
      </Button>
      <span class="lab-small" aria-live="polite">
        {copied?.source === draft.source() &&
          `Copied.${copied.replacedWork ? " What you had here is in History." : ""}`}
      </span>
    </div>
  );
}

interface CardProps extends Props {
  number: number;
  /** The task that has the same draft. */
  partner?: LabTask;
  onCheck?(task: LabTask, source: string): void;
}

export function TaskCard({ lab, task, number, partner, onCheck }: CardProps): JSX.Element {
  return (
    <section
      class="lab-task"
      id={taskAnchor(task)}
      data-exercise={task.title}
      aria-label={`Task ${number}: ${task.title}`}
    >
      <div class="lab-card">
        <p class="eyebrow">
          Task {number} · {counted(task.points, "point")}
        </p>
        <h2>{task.title}</h2>
        {/* A task comes from one of the site's own packs, or markdown.ts has made it safe. */}
        <div class="prose" dangerouslySetInnerHTML={{ __html: task.taskHtml }} />
        {partner && (
          <p class="lab-notice">
            This task and <a href={`#${taskAnchor(partner)}`}>{partner.title}</a> are one program, so a change
            in one shows in the other. Keep your numbered steps and your examples as you write the code.
          </p>
        )}
        <CopyFromLesson lab={lab} task={task} />
      </div>
      <AnyWorkbench
        exercise={task}
        place={placeOf(lab)}
        hints={lab.hints}
        destinationOf={(id) =>
          lab.exercises.some((other) => other.id === id)
            ? { place: placeOf(lab), link: `#${taskAnchor({ id })}` }
            : undefined
        }
        onVerdict={(source, report) => {
          onCheck?.(task, source);
          // If this fails, the total shows the task as unchecked and offers to try again.
          recordCheck(lab, task, source, report).catch(() => undefined);
        }}
      />
    </section>
  );
}
