import type { ComponentChildren, JSX, Ref } from "preact";
import { useEffect, useImperativeHandle, useRef, useState } from "preact/hooks";
import { loadSmallFiles } from "../engine/background.ts";
import { useHydrated } from "../ui/useHydrated.ts";
import { type Actions, handleShortcut } from "./Toolbar.tsx";
import "./workbench.css";

type View = "plan" | "editor";

export interface PanesHandle {
  /** Calls `act` with the editor on the page, as only then can it take the focus. `stays` leaves it in view. */
  withEditor(act: () => void, stays: boolean): void;
}

export interface PlanProps {
  /** Draws the code's plan. It is not called until the plan is first in view, so it can load its own script. */
  plan?(): ComponentChildren;
  /** Where only one of the two fits, the plan is shown before the code. */
  startsOnPlan?: boolean;
}

interface Props extends PlanProps {
  label: string;
  /** For the keyboard's shortcuts. */
  actions: Actions;
  editor: ComponentChildren;
  toolbar: ComponentChildren;
  /** What the toolbar's buttons produce. */
  children: ComponentChildren;
  handle?: Ref<PanesHandle>;
}

/** Lays out a workbench. A pane that is out of view is only hidden, so it keeps its state. */
export function Panes({ plan, startsOnPlan = false, ...props }: Props): JSX.Element {
  const root = useRef<HTMLElement>(null);
  const planPane = useRef<HTMLDivElement>(null);
  const isReady = useHydrated();
  const [view, setView] = useState<View>(startsOnPlan ? "plan" : "editor");
  const [hasSeenPlan, setSeenPlan] = useState(startsOnPlan);

  // The style sheet decides whether there is room for the plan beside the code.
  useEffect(() => {
    const sizes = new ResizeObserver(() => planPane.current?.offsetWidth && setSeenPlan(true));
    if (planPane.current) sizes.observe(planPane.current);
    return () => sizes.disconnect();
  }, [!plan]);

  function withEditor(act: () => void, stays: boolean): void {
    const data = root.current?.dataset ?? {};
    const before = data.view;
    // A render would come too late for `act`.
    data.view = stays ? "editor" : "all";
    act();
    if (stays) setView("editor");
    else data.view = before;
  }
  useImperativeHandle(props.handle ?? null, () => ({ withEditor }), []);

  const choice = (id: View, name: string): JSX.Element => (
    <button
      type="button"
      class="bare-button"
      disabled={!isReady}
      aria-pressed={view === id}
      onClick={() => setView(id)}
    >
      {name}
    </button>
  );
  return (
    <section
      ref={root}
      class="wb panel"
      aria-label={props.label}
      data-view={plan ? view : "editor"}
      onKeyDown={(event) => handleShortcut(event, props.actions)}
      onFocusIn={loadSmallFiles}
      // Safari gives a button no focus when it is pressed.
      onPointerDown={loadSmallFiles}
    >
      <div class="wb-panes">
        {plan && (
          <>
            <div class="wb-views">
              {choice("plan", "Plan")}
              {choice("editor", "Code")}
            </div>
            <div class="wb-plan" ref={planPane}>
              {hasSeenPlan && plan()}
            </div>
          </>
        )}
        <div class="wb-editor">{props.editor}</div>
        {props.toolbar}
        <div class="wb-output">{props.children}</div>
      </div>
    </section>
  );
}
