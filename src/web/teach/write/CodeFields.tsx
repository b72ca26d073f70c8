import type { JSX } from "preact";
import { CodeEditor } from "../../workbench/editor/CodeEditor.tsx";
import { isRecorded } from "../labForm/inlineForm.ts";
import type { InlineFormProps } from "./drafts.ts";

const KINDS = [
  ["function", "A function"],
  ["program", "A whole program"],
] as const;

export function CodeFields({ inline, change }: InlineFormProps): JSX.Element {
  const problem = inline.solution.trim() ? inline.problem : undefined;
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
                checked={inline.kind === kind}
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
        <div class="wb panel">
          <CodeEditor
            value={inline.solution}
            minLines={5}
            markedLine={isRecorded(inline) ? problem?.line : undefined}
            onChange={(solution) => change({ solution })}
          />
        </div>
        <p class={problem ? "lab-problem" : "lab-small"} aria-live="polite">
          {problem?.message}
          {!inline.problem && inline.kind === "function" && inline.function && (
            <>
              The function to write is <code>{inline.function}</code>.
            </>
          )}
        </p>
      </fieldset>
      <fieldset>
        <legend>Starter</legend>
        <p class="lab-small">What students find in their editor when they begin.</p>
        <div class="wb panel">
          <CodeEditor value={inline.starter} minLines={4} onChange={(starter) => change({ starter })} />
        </div>
      </fieldset>
    </>
  );
}
