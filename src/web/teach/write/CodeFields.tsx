import type { JSX } from "preact";
import { CodeEditor } from "../../workbench/editor/CodeEditor.tsx";
import { isRecorded } from "../labForm/inlineForm.ts";
import type { InlineFormProps } from "./drafts.ts";

const KINDS = [
  ["function", "A function"],
  ["program", "A whole program"],
] as const;

export function CodeFields({ own, change }: InlineFormProps): JSX.Element {
  const problem = own.solution.trim() ? own.problem : undefined;
  return (
    <>
      <fieldset>
        <legend>Students write</legend>
        <div class="lab-row">
          {KINDS.map(([kind, label]) => (
            <label key={kind} class="tick">
              <input
                type="radio"
                name="write-kind"
                checked={own.kind === kind}
                onChange={() => change({ kind })}
              />
              {label}
            </label>
          ))}
        </div>
      </fieldset>
      <fieldset>
        <legend>Solution</legend>
        <p class="lab-small">
          Students never get this. It is saved in this browser, and in your teacher's file.
        </p>
        <div class="wb">
          <CodeEditor
            value={own.solution}
            minLines={5}
            markedLine={isRecorded(own) ? problem?.line : undefined}
            onChange={(solution) => change({ solution })}
          />
        </div>
        <p class={problem ? "lab-problem" : "lab-small"} aria-live="polite">
          {problem?.message}
          {!own.problem && own.kind === "function" && own.function && (
            <>
              The function to write is <code>{own.function}</code>.
            </>
          )}
        </p>
      </fieldset>
      <fieldset>
        <legend>Starter</legend>
        <p class="lab-small">What students find in their editor when they begin.</p>
        <div class="wb">
          <CodeEditor value={own.starter} minLines={4} onChange={(starter) => change({ starter })} />
        </div>
      </fieldset>
    </>
  );
}
