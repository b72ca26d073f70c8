import type { RefObject } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { defined } from "../../../core/base/defined.ts";
import { type Edited, type EditName, editsOf } from "../../../core/plans/edits.ts";
import { write } from "../../../core/plans/placing.ts";
import { MAX_LEVELS, type Plan } from "../../../core/plans/plan.ts";
import { type Numbered, numbered, type OutlineStep } from "../../../core/plans/steps.ts";
import type { Command } from "./keys.ts";
import type { Direction, Outline } from "./outline.ts";
import { type Dragging, useDragging } from "./useDragging.ts";

const MOVES: readonly Command[] = ["indent", "outdent", "up", "down"];

export interface Outlining<S extends OutlineStep> extends Dragging<S> {
  outline: Outline<S>;
  /** The plan as it is drawn. */
  plan: Plan<S>;
  root: RefObject<HTMLElement>;
  shown: Numbered<S>[];
  /** The id of the active step. */
  active: number | undefined;
  /** Why the latest typing or pasting was refused. */
  refusal: string | undefined;
  /** Where the latest step was put, for a screen reader. */
  news: string;
  levels: number;
  showLevels(levels: number): void;
  activate(id: number): void;
  focus(id: number | undefined): void;
  can(edit: EditName, id: number): boolean;
  /** With `staysPut`, the focus stays on the button that was pressed. */
  run(command: Command, id: number, staysPut?: boolean): void;
  /** Takes an edit from outside the plan, and shows its step. The focus stays, so no keyboard opens on a phone. */
  apply(edited: Edited<S>): void;
  type(step: S, field: HTMLTextAreaElement): void;
  travel(direction: Direction): void;
}

/** The outliner's actions, and where the focus goes after each. Pass `plan` while the page must match the built one. */
export function useOutliner<S extends OutlineStep>(
  outline: Outline<S>,
  plan: Plan<S> = outline.plan(),
): Outlining<S> {
  const { steps } = plan;
  const root = useRef<HTMLElement>(null);
  const [chosen, setChosen] = useState<{ id?: number }>({});
  const [levels, showLevels] = useState(MAX_LEVELS);
  /** Where the focus goes once the steps are drawn: moving an element drops it. */
  const wanted = useRef<Element | "step" | "view">();
  const [refusal, setRefusal] = useState<string>();
  const [news, setNews] = useState("");
  const dragging = useDragging(root, outline, apply);
  const shown = numbered(steps).filter(({ depth }) => depth < levels);
  const active = (shown.find(({ id }) => id === chosen.id) ?? shown[0])?.id;

  useLayoutEffect(() => {
    const target = wanted.current;
    wanted.current = undefined;
    if (target instanceof HTMLElement && target.isConnected) target.focus();
    else if (target) {
      const field = root.current?.querySelector<HTMLTextAreaElement>(`[data-step="${active}"]`);
      if (target === "view") return field?.closest("li")?.scrollIntoView({ block: "nearest" });
      if (!field || field === document.activeElement) return;
      field.focus();
      field.setSelectionRange(field.value.length, field.value.length);
    }
  });

  function focus(id: number | undefined, staysPut: boolean = false): void {
    wanted.current = (staysPut && document.activeElement) || "step";
    setChosen({ id });
  }
  function attempt(edit: EditName, id: number): Edited<S> | undefined {
    const now = outline.plan().steps;
    const index = now.findIndex((step) => step.id === id);
    return index < 0 ? undefined : editsOf(outline.blank)[edit](now, index);
  }
  function run(command: Command, id: number, staysPut: boolean = false): void {
    if (command === "previous" || command === "next") {
      focus(shown[shown.findIndex((step) => step.id === id) + (command === "next" ? 1 : -1)]?.id ?? id);
      return;
    }
    const edited = attempt(command, id);
    if (!edited) return;
    const before = outline.plan();
    const { depth, number } = commit(edited);
    // The outline's owner has refused it.
    if (outline.plan() === before) return;
    if (command !== "remove") showLevels(Math.max(levels, depth + 1));
    if (staysPut || MOVES.includes(command))
      setNews(command === "remove" ? "The step is deleted." : `It is now step ${number}.`);
    focus(edited.focus, staysPut);
  }
  /** Gives the step that the edit focuses. */
  function commit(edited: Edited<S>, typingIn?: string): Numbered<S> {
    outline.change({ ...outline.plan(), steps: edited.steps }, typingIn);
    setRefusal(undefined);
    return defined(
      numbered(edited.steps).find(({ id }) => id === edited.focus),
      "the step that an edit focuses",
    );
  }
  function apply(edited: Edited<S>): void {
    const { id, depth, number, text } = commit(edited);
    showLevels(Math.max(levels, depth + 1));
    setNews(`Step ${number}: ${text}`);
    wanted.current = document.activeElement?.matches("[data-step]") ? "step" : "view";
    setChosen({ id });
  }

  return {
    ...dragging,
    refusal,
    news,
    apply,
    outline,
    plan,
    root,
    shown,
    active,
    levels,
    showLevels,
    focus,
    run,
    activate: (id) => setChosen({ id }),
    can: (edit, id) => attempt(edit, id) !== undefined,
    type(step: S, field: HTMLTextAreaElement): void {
      // A space at the start indents. It is read from the text, since a phone's keyboard does not say which key was pressed.
      if (field.value === ` ${step.text}` && field.selectionEnd === 1) {
        field.value = step.text;
        field.setSelectionRange(0, 0);
        run("indent", step.id);
        return;
      }
      const text = outline.stepLinesOf?.(field.value) ?? field.value;
      const edited = write(outline.plan().steps, step.id, text, outline.blank);
      if (typeof edited === "string") {
        field.value = step.text;
        setRefusal(edited);
      } else if (edited.focus === step.id) commit(edited, `step ${step.id}`);
      else {
        commit(edited);
        showLevels(MAX_LEVELS);
        focus(edited.focus);
      }
    },
    travel(direction: Direction): void {
      const isTyping = document.activeElement?.matches("[data-step]") ?? false;
      outline.travel(direction);
      const now = outline.plan().steps;
      const changed = now.find((step, index) => JSON.stringify(step) !== JSON.stringify(steps[index]));
      focus((changed ?? now.find(({ id }) => id === active) ?? now.at(-1))?.id, !isTyping);
    },
  };
}
