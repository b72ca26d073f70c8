import { signal } from "@preact/signals";
import { follow, skeletonOf } from "../../../core/plans/code/follow.ts";
import { isSame, type Plan } from "../../../core/plans/plan.ts";
import { PLAN_ROW, type SavedPlan } from "../../../core/work/planRow.ts";
import type { Draft } from "../../storage/draft.ts";
import { slot } from "../../storage/store.ts";
import {
  type EarlierPlan,
  earlierPlans,
  fingerprintOf,
  keepBeforeDeletion,
  keepReplaced,
  type PlanAndCode,
} from "./keptPlans.ts";

const MAX_UNDO = 200;

/** How things stood before a change, and the code that the change left. */
interface UndoEntry extends PlanAndCode {
  codeAfter: string;
}

/** A saved plan, and the draft that follows it. A component that reads it is drawn again when it changes. */
export interface Planner {
  plan(): Plan;
  /** The code has not taken in the latest changes. */
  isBehind(): boolean;
  remarks(): string[];
  /** Changes in a row with the same `typingIn` are undone together. */
  change(plan: Plan, typingIn?: string): void;
  catchUp(): void;
  /** Swaps the code for the bare skeleton. */
  rewriteCode(): void;
  /** Goes back to the plan and code that were there before anything was saved. */
  startAgain(): void;
  /** Plans that were replaced, or that lost a step. Unlike Undo, they outlast the page. */
  earlier(): EarlierPlan[];
  bringBack(earlier: PlanAndCode): void;
  can(direction: Direction): boolean;
  travel(direction: Direction): void;
}

export type Direction = "undo" | "redo";

function losesStep(before: Plan, after: Plan): boolean {
  return before.steps.some(
    ({ id, text }) => text.trim() !== "" && !after.steps.some((step) => step.id === id),
  );
}

export function openPlanner(
  id: string,
  first: Plan,
  firstCode: string,
  draft: Draft,
  helpers: readonly string[],
): Planner {
  const stored = slot(PLAN_ROW, id);
  const remarks = signal<string[]>([]);
  let stacks: Record<Direction, UndoEntry[]> = { undo: [], redo: [] };
  let latest: Plan | undefined;
  let typing: string | undefined;

  const current = (): SavedPlan => stored.get() ?? { version: 1, plan: first };
  const now = (): PlanAndCode => ({ saved: current(), code: draft.source() });
  const start: PlanAndCode = { saved: { version: 1, plan: first }, code: firstCode };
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

  function replace({ saved, code }: PlanAndCode, remark: string): void {
    const isWork = fingerprintOf(now()) !== fingerprintOf(start);
    if (isWork) keepReplaced(id, now());
    undoably(() => save(saved, code));
    remarks.value = [isWork ? `${remark} The plan and code that you had are under “Earlier plans”.` : remark];
  }

  return {
    plan: () => current().plan,
    isBehind: () => current().coded !== undefined,
    remarks: () => remarks.value,
    change(plan: Plan, typingIn?: string): void {
      if (losesStep(current().plan, plan)) keepBeforeDeletion(id, now());
      undoably(() => adopt(plan), typingIn);
    },
    catchUp: () => adopt(current().plan),
    can,
    rewriteCode(): void {
      const { plan } = current();
      save({ version: 1, plan }, skeletonOf(plan, helpers));
    },
    startAgain(): void {
      draft.addVersion(draft.source(), "reset");
      replace(start, "You are back at the start.");
    },
    earlier(): EarlierPlan[] {
      const others = new Map(earlierPlans(id).map((plan) => [fingerprintOf(plan), plan]));
      others.delete(fingerprintOf(now()));
      return [...others.values()];
    },
    bringBack: (earlier) => replace(earlier, "The earlier plan is back."),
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
