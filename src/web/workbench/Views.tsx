import type { JSX } from "preact";
import { useHydrated } from "../ui/useHydrated.ts";

/** Only the full window has the task among its views. */
export type View = "task" | "plan" | "editor";

const VIEWS: readonly View[] = ["task", "plan", "editor"];

interface Props {
  /** A view with no name is not offered. */
  names: Partial<Record<View, string>>;
  current: View;
  onChoose(view: View): void;
}

/** Chooses among the panes that share one place in a workbench. */
export function Views({ names, current, onChoose }: Props): JSX.Element {
  const isReady = useHydrated();
  return (
    <div class="wb-views">
      {VIEWS.filter((view) => names[view]).map((view) => (
        <button
          key={view}
          type="button"
          class="bare-button"
          disabled={!isReady}
          aria-pressed={view === current}
          onClick={() => onChoose(view)}
        >
          {names[view]}
        </button>
      ))}
    </div>
  );
}
