import type { JSX } from "preact";
import { safeHtml } from "../../../core/base/markdown.ts";
import { INLINE_LIMITS } from "../../../core/exercises/inline/exercise.ts";
import type { InlineFormProps } from "./drafts.ts";

export function TaskFields({ own, change }: InlineFormProps): JSX.Element {
  return (
    <>
      <label class="lab-field">
        Exercise title
        <input
          autocomplete="off"
          value={own.title}
          onInput={(event) => change({ title: event.currentTarget.value })}
        />
      </label>
      <div class="assign-fields">
        <div class="lab-field">
          <label for="write-task">Task</label>
          <textarea
            id="write-task"
            rows={6}
            aria-describedby="write-task-help"
            value={own.task}
            onInput={(event) => change({ task: event.currentTarget.value })}
          />
          <span class="lab-small" id="write-task-help">
            Markdown works: `code`, **bold**, and - for a list.
          </span>
        </div>
        <section class="write-preview" aria-label="Preview of the task">
          <strong>As students see it</strong>
          <div
            class="prose"
            dangerouslySetInnerHTML={{ __html: safeHtml(own.task.slice(0, INLINE_LIMITS.task)) }}
          />
        </section>
      </div>
    </>
  );
}

export function HintFields({ own: { hints }, change }: InlineFormProps): JSX.Element {
  return (
    <div class="write-stack">
      <h5>Hints (optional)</h5>
      <p class="lab-small">
        Students open them one at a time. Your solution is never among them. An empty hint is left out.
      </p>
      {hints.map((hint, index) => (
        <label key={index} class="lab-field">
          Hint {index + 1}
          <textarea
            rows={2}
            value={hint}
            onInput={(event) => change({ hints: hints.with(index, event.currentTarget.value) })}
          />
        </label>
      ))}
      <div class="lab-row">
        <button
          type="button"
          class="button"
          disabled={hints.length >= INLINE_LIMITS.hints}
          onClick={() => change({ hints: [...hints, ""] })}
        >
          Add a hint
        </button>
      </div>
    </div>
  );
}
