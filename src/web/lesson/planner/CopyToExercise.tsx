import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { anchorOf } from "../../../core/lessons/lessonLink.ts";
import { openDraft } from "../../storage/draft.ts";
import { LESSON } from "../../storage/progress.ts";
import { Button } from "../../ui/Button.tsx";
import { href } from "../../ui/href.ts";
import type { ExerciseView } from "../../workbench/exerciseView.ts";
import type { Editing } from "../../workbench/useEditing.ts";

export type Target = Pick<ExerciseView, "id" | "title" | "starter">;

/** Offers to carry the plan's code into an exercise, where it can be checked. */
export function CopyToExercise({ exercise, editing }: { exercise: Target; editing: Editing }): JSX.Element {
  const { id, title, starter } = exercise;
  const [copied, setCopied] = useState<{ source: string; replacedWork: boolean; link: string }>();

  function copy(): void {
    const draft = openDraft(LESSON, id, starter);
    const source = editing.draft.source();
    const anchor = anchorOf(id);
    const link = document.getElementById(anchor) ? `#${anchor}` : href(`/exercises/${id}/`);
    setCopied({ source, link, replacedWork: ![starter, source].includes(draft.source()) });
    draft.replace(source, "plan");
  }

  return (
    <div class="pi-copy cluster">
      <Button disabled={!editing.isReady} onClick={copy}>
        Copy this code into “{title}”
      </Button>
      <span aria-live="polite">
        {copied?.source === editing.source && (
          <>
            Copied. {copied.replacedWork && "What you had there is in its History. "}
            <a href={copied.link}>Go to the exercise</a>
          </>
        )}
      </span>
    </div>
  );
}
