import type { JSX, RefObject } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { Button } from "../../ui/Button.tsx";
import { type View, Views } from "../Views.tsx";
import { coverPage } from "./coverPage.ts";
// Imported as a stylesheet, this would be hoisted into every lesson page.
import styles from "./fullWindow.css?inline";

interface Props {
  bench: RefObject<HTMLElement>;
  /** Has the focus afterwards. */
  opener: RefObject<HTMLElement>;
  hasPlan: boolean;
  editorName: string;
  view: View;
  onView(view: View): void;
}

/** Escape first stops a program, closes the stepper or ends some typing. Only when it has no such use does it leave. */
function isSpareEscape({ key, defaultPrevented, repeat, target }: KeyboardEvent): boolean {
  const isTaken =
    target instanceof Element && target.closest("input, textarea, select, dialog, .editor-body");
  return key === "Escape" && !defaultPrevented && !repeat && !isTaken;
}

/** On a narrow screen the output gives way when a view is chosen, until the learner turns to it or to a button again. */
function useReading(bench: RefObject<HTMLElement>): [isReading: boolean, start: () => void] {
  const [isReading, setReading] = useState(false);
  useEffect(() => {
    const listening = new AbortController();
    function end({ target }: Event): void {
      if (target instanceof Element && target.closest(".wb-toolbar, .wb-output")) setReading(false);
    }
    for (const type of ["click", "focusin"])
      bench.current?.addEventListener(type, end, { signal: listening.signal });
    return () => listening.abort();
  }, []);
  return [isReading, () => setReading(true)];
}

/** Spreads a workbench over the window for as long as it is drawn, and adds a heading and a copy of the task. */
export function FullWindow({ bench, opener, hasPlan, editorName, view, onView }: Props): JSX.Element {
  const heading = useRef<HTMLHeadingElement>(null);
  const isLeaving = useRef(false);
  const frame = bench.current?.closest<HTMLElement>("[data-exercise]");
  const [taskHtml] = useState(() => frame?.querySelector(".prose")?.innerHTML);
  // A wide window always shows the editor, and beside it whichever of the other two was chosen last.
  const beside = useRef<View>("task");
  if (view !== "editor") beside.current = view;

  const [isReading, startReading] = useReading(bench);

  function leave(): void {
    // A second press would go back a second page.
    if (!isLeaving.current) history.back();
    isLeaving.current = true;
  }

  useLayoutEffect(() => {
    const uncover = bench.current && coverPage(bench.current);
    heading.current?.focus();
    return () => {
      uncover?.();
      opener.current?.focus({ preventScroll: true });
    };
  }, []);

  useEffect(() => {
    const leaveAtEscape = (event: KeyboardEvent): unknown => isSpareEscape(event) && leave();
    addEventListener("keydown", leaveAtEscape);
    return () => removeEventListener("keydown", leaveAtEscape);
  }, []);

  function read(chosen: View): void {
    onView(chosen);
    startReading();
  }

  const names = { task: "Task", plan: hasPlan ? "Plan" : undefined };
  return (
    <>
      <style>{styles}</style>
      <div class="full-head">
        <h2 ref={heading} tabIndex={-1}>
          <bdi>{frame?.dataset.exercise}</bdi>
        </h2>
        <Button onClick={leave}>Leave full window</Button>
      </div>
      <div class="full-narrow" data-reading={isReading}>
        <Views names={{ ...names, editor: editorName }} current={view} onChoose={read} />
      </div>
      <div class="full-wide" data-beside={beside.current}>
        {hasPlan && <Views names={names} current={beside.current} onChoose={onView} />}
      </div>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it */}
      <section class="full-task" aria-label="Task" tabIndex={0}>
        {/* The page already holds this very HTML. */}
        <div class="prose" dangerouslySetInnerHTML={{ __html: taskHtml ?? "" }} />
      </section>
    </>
  );
}
