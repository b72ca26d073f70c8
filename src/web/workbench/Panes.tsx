import type { ComponentChildren, JSX, Ref } from "preact";
import { useEffect, useImperativeHandle, useRef, useState } from "preact/hooks";
import { loadSmallFiles } from "../engine/background.ts";
import { lazy } from "../engine/lazy.tsx";
import { useHydrated } from "../ui/useHydrated.ts";
import { useFullWindow } from "./fullWindow/useFullWindow.ts";
import { type Actions, handleShortcut } from "./Toolbar.tsx";
import { type View, Views } from "./Views.tsx";
import "./workbench.css";

const FullWindow = lazy(async () => (await import("./fullWindow/FullWindow.tsx")).FullWindow);

export interface PanesHandle {
  /** Calls `act` with the editor on the page, as only then can it take the focus. `stays` leaves it in view. */
  withEditor(act: () => void, stays: boolean): void;
}

export interface LayoutProps {
  /** The window shows the task too: the `.prose` of the element around the workbench whose `data-exercise` is its title. */
  offersFullWindow?: boolean;
  /** Draws the code's plan. It is not called until the plan is first in view, so it can load its own script. */
  plan?(): ComponentChildren;
  /** Where only one of the two fits, the plan is shown before the code. */
  startsOnPlan?: boolean;
}

interface Props extends LayoutProps {
  label: string;
  /** For the keyboard's shortcuts. */
  actions: Actions;
  editor: ComponentChildren;
  /** What the editor holds, where it is one view among others. */
  editorName?: string;
  toolbar: ComponentChildren;
  /** A line on what a button has just done, shown with the buttons. */
  notices?: ComponentChildren;
  /** What the toolbar's buttons produce. */
  children: ComponentChildren;
  handle?: Ref<PanesHandle>;
}

/** Lays out a workbench. A pane that is out of view is only hidden, so it keeps its state. */
export function Panes({ plan, startsOnPlan = false, editorName = "Code", ...props }: Props): JSX.Element {
  const root = useRef<HTMLElement>(null);
  const planPane = useRef<HTMLDivElement>(null);
  const isReady = useHydrated();
  const fillButton = useRef<HTMLButtonElement>(null);
  const [isFull, fill] = useFullWindow(props.label);
  const [chosen, setView] = useState<View>(startsOnPlan ? "plan" : "editor");
  const view = { task: isFull, plan, editor: true }[chosen] ? chosen : "editor";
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

  return (
    <section
      ref={root}
      class="wb panel"
      aria-label={props.label}
      data-view={view}
      onKeyDown={(event) => handleShortcut(event, props.actions)}
      onFocusIn={loadSmallFiles}
      // Safari gives a button no focus when it is pressed.
      onPointerDown={loadSmallFiles}
    >
      {isFull && (
        <FullWindow
          bench={root}
          opener={fillButton}
          hasPlan={plan !== undefined}
          editorName={editorName}
          view={view}
          onView={setView}
        />
      )}
      {plan && <Views names={{ plan: "Plan", editor: editorName }} current={view} onChoose={setView} />}
      <div class="wb-work">
        {plan && (
          <div class="wb-plan" ref={planPane}>
            {hasSeenPlan && plan()}
          </div>
        )}
        <div class="wb-editor">{props.editor}</div>
      </div>
      <div class="wb-toolbar">
        {props.toolbar}
        {props.offersFullWindow && (
          <button
            ref={fillButton}
            type="button"
            class="button quiet wb-fill"
            disabled={!isReady}
            onClick={fill}
          >
            Full window
          </button>
        )}
        <div class="wb-notices" aria-live="polite">
          {props.notices}
        </div>
      </div>
      <div class="wb-output">{props.children}</div>
    </section>
  );
}
