import type { JSX, TargetedEvent } from "preact";
import { extras } from "./extras.ts";

/** Says which part of the editor is downloading or has failed. If none is, it shows its children. */
export function ExtrasOr({ children }: { children: JSX.Element }): JSX.Element {
  const failed = extras.value.filter(({ retry }) => retry);
  const [coming] = extras.value;
  if (failed.length > 0) {
    const retryAll = ({ currentTarget }: TargetedEvent<HTMLButtonElement>): void => {
      // The button is about to go, and must not take the focus with it.
      currentTarget.closest(".editor")?.querySelector<HTMLElement>(".editor-text > textarea")?.focus();
      for (const { retry } of failed) retry?.();
    };
    return (
      <div class="editor-extras">
        <span>The {failed.map(({ name }) => name).join(" and ")} did not load.</span>
        <button type="button" class="editor-link bare-button" onClick={retryAll}>
          Load again
        </button>
      </div>
    );
  }
  if (!coming) return children;
  return (
    <label class="editor-extras">
      Getting the {coming.name} <progress />
    </label>
  );
}
