import { signal } from "@preact/signals";
import { follow, skeletonOf } from "../../../core/plans/code/follow.ts";
import { blankStep, isSame, type LearnerStep, type Plan } from "../../../core/plans/plan.ts";
import { PLAN_ROW, type SavedPlan } from "../../../core/work/planRow.ts";
import type { Draft } from "../../storage/draft.ts";
import { slot } from "../../storage/store.ts";
import type { Direction, Outline } from "./outline.ts";

const MAX_UNDO = 200;

export interface PlanAndCode {
  saved: SavedPlan;
  code: string;
}

/** How things stood before a change, and the code that the change left. */
interface UndoEntry extends PlanAndCode {
  codeAfter: string;
}

/** A saved plan, and the draft that follows it. A component that reads it is drawn again when it changes. */
export interface Planner extends Outline<LearnerStep> {
  /** The code has not taken in the latest changes. */
  isBehind(): boolean;
  remarks(): string[];
  catchUp(): void;
  /** Swaps the code for the bare skeleton. */
  rewriteCode(): void;
  now(): PlanAndCode;
  /** Swaps both the plan and its code. */
  replace(next: PlanAndCode, remark: string): void;
}

/** `onDeletion` is given what was there before a step with words in it is deleted. */
export function openPlanner(
  id: string,
  first: Plan,
  draft: Draft,
  helpers: readonly string[],
  onDeletion?: (before: PlanAndCode) => void,
): Planner {
  const stored = slot(PLAN_ROW, id);
  const remarks = signal<string[]>([]);
  let stacks: Record<Direction, UndoEntry[]> = { undo: [], redo: [] };
  let latest: Plan | undefined;
  let typing: string | undefined;

  const current = (): SavedPlan => stored.get() ?? { version: 1, plan: first };
  const now = (): PlanAndCode => ({ saved: current(), code: draft.source() });
  /** Undo must not wipe out what another tab has written, or bring back work that was cleared. */
  const isOurs = (): boolean => latest !== undefined && isSame(latest, current().plan);
  const can = (direction: Direction): boolean => isOurs() && stacks[direction].length > 0;

  function save(saved: SavedPlan, code: string): void {
    latest = saved.plan;
    draft.amend(code);
    stored.set(saved);
  }

  function adopt(plan: Plan): void {
    const coded = current().coded ?? current().plan;
    const followed = follow(draft.source(), coded, plan, helpers);
    remarks.value = followed?.remarks ?? [];
    save({ version: 1, plan, coded: followed ? undefined : coded }, followed?.code ?? draft.source());
  }

  function recording(act: () => void): UndoEntry {
    const before = now();
    act();
    return { ...before, codeAfter: draft.source() };
  }

  function undoably(act: () => void, typingIn?: string): void {
    const undo = isOurs() ? stacks.undo : [];
    const last = undo.at(-1);
    const carriesOn = typingIn !== undefined && typingIn === typing && last?.codeAfter === draft.source();
    const entry = recording(act);
    if (carriesOn) last.codeAfter = entry.codeAfter;
    stacks = { undo: carriesOn ? undo : [...undo, entry].slice(-MAX_UNDO), redo: [] };
    typing = typingIn;
  }

  return {
    plan: () => current().plan,
    blank: blankStep,
    isBehind: () => current().coded !== undefined,
    remarks: () => remarks.value,
    change(plan: Plan, typingIn?: string): void {
      if (current().plan.steps.some(({ id, text }) => text && !plan.steps.some((step) => step.id === id))) {
        // Undo ends with the page, but the code's comments hold the whole outline.
        draft.addVersion(draft.source(), "deletion");
        onDeletion?.(now());
      }
      undoably(() => adopt(plan), typingIn);
    },
    catchUp: () => adopt(current().plan),
    can,
    rewriteCode(): void {
      const { plan } = current();
      save({ version: 1, plan }, skeletonOf(plan, helpers));
    },
    now,
    replace({ saved, code }: PlanAndCode, remark: string): void {
      undoably(() => save(saved, code));
      remarks.value = [remark];
    },
    travel(direction: Direction): void {
      const entry = can(direction) ? stacks[direction].pop() : undefined;
      if (!entry) return;
      typing = undefined;
      remarks.value = [];
      // If the code was edited after the change, it is kept, and only the plan goes back.
      const back = recording(() =>
        draft.source() === entry.codeAfter ? save(entry.saved, entry.code) : adopt(entry.saved.plan),
      );
      stacks[direction === "undo" ? "redo" : "undo"].push(back);
    },
  };
}
