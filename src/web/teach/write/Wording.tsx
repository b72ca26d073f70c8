import type { JSX } from "preact";
import { safeHtml } from "../../../core/base/markdown.ts";
import { INLINE_LIMITS } from "../../../core/exercises/inline/exercise.ts";
import { Button } from "../../ui/Button.tsx";
import { Field, LongField } from "../../ui/Field.tsx";
import type { InlineFormProps } from "./drafts.ts";

export function TaskFields({ inline, change }: InlineFormProps): JSX.Element {
  return (
    <>
      <Field
        label="Exercise title"
        autocomplete="off"
        value={inline.title}
        onInput={(event) => change({ title: event.currentTarget.value })}
      />
      <div class="assign-fields">
        <LongField
          label="Task"
          hint="Markdown works: `code`, **bold**, and - for a list."
          rows={6}
          value={inline.task}
          onInput={(event) => change({ task: event.currentTarget.value })}
        />
        <section class="write-preview" aria-label="Preview of the task">
          <strong>As students see it</strong>
          <div
            class="prose"
            dangerouslySetInnerHTML={{ __html: safeHtml(inline.task.slice(0, INLINE_LIMITS.task)) }}
          />
        </section>
      </div>
    </>
  );
}

export function HintFields({ inline: { hints }, change }: InlineFormProps): JSX.Element {
  return (
    <div class="write-stack">
      <h5>Hints (optional)</h5>
      <p class="lab-small">
        Students open them one at a time. Your solution is never among them. An empty hint is left out.
      </p>
      {hints.map((hint, index) => (
        <LongField
          key={index}
          label={`Hint ${index + 1}`}
          rows={2}
          value={hint}
          onInput={(event) => change({ hints: hints.with(index, event.currentTarget.value) })}
        />
      ))}
      <div class="lab-row">
        <Button
          disabled={hints.length >= INLINE_LIMITS.hints}
          onClick={() => change({ hints: [...hints, ""] })}
        >
          Add a hint
        </Button>
      </div>
    </div>
  );
}
