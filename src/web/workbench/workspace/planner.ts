import { signal } from "@preact/signals";
import { type Followed, follow } from "../../../core/plans/code/follow.ts";
import { planOf, stepLines } from "../../../core/plans/code/read.ts";
import { blankStep, isSame, type LearnerStep, type Plan } from "../../../core/plans/plan.ts";
import type { Draft } from "../../storage/draft.ts";
import type { Direction, Outline } from "../outliner/outline.ts";

const MAX_UNDO = 200;

export const UNCLOSED =
  "Your code has a bracket, backtick or comment that is not closed, so its steps cannot be changed yet. Fix that in the code first.";

/** Some code, and its plan with the ids that the outliner knows its steps by. */
interface Reading {
  code: string;
  plan: Plan;
}

/** How things stood before a change, and the code that the change left. */
interface UndoEntry extends Reading {
  codeAfter: string;
  /** The change was made to the code, so taking the plan back would not undo it. */
  isRewrite: boolean;
}

/** A draft seen as a plan. A component that reads it is drawn again when the draft changes. */
export interface Planner extends Outline<LearnerStep> {
  /** What there is to say about the latest change, for as long as the code is as that left it. */
  remarks(): string[];
  /** A step's id in `planOf`, which counts from the top. */
  placeOf(id: number): number;
  lineOf(id: number): number | undefined;
  /** Swaps the code, as one change that Undo takes back. The old code goes into the history. */
  rewrite(followed: Followed): void;
}

const shapeOf = ({ steps }: Plan): string => steps.map(({ depth }) => depth).join();

/** Steps keep their ids while the plan keeps its shape, so that a step's field keeps the focus. */
function read(code: string, like: Plan): Reading {
  const plan = planOf(code);
  if (shapeOf(plan) !== shapeOf(like)) return { code, plan };
  const steps = plan.steps.map((step, index) => ({ ...step, id: like.steps[index]?.id ?? step.id }));
  return { code, plan: { ...plan, steps } };
}

/** `onDeletion` is given the code as it was before a step with words in it is deleted. */
export function openPlanner(
  draft: Draft,
  helpers: readonly string[],
  onDeletion?: (code: string) => void,
): Planner {
  const said = signal<Followed | undefined>(undefined);
  let latest: Reading | undefined;
  let stacks: Record<Direction, UndoEntry[]> = { undo: [], redo: [] };
  let typing: string | undefined;

  function now(): Reading {
    const code = draft.source();
    if (latest?.code === code) return latest;
    const next = latest ? read(code, latest.plan) : { code, plan: planOf(code) };
    // Undo must not wipe out steps that were written in the code or in another tab, or bring back work that was cleared.
    if (latest && !isSame(latest.plan, next.plan)) stacks = { undo: [], redo: [] };
    latest = next;
    return next;
  }

  /** Gives the entry that takes it back. */
  function save(followed: Followed, like: Plan, isRewrite: boolean): UndoEntry {
    const before = now();
    latest = read(followed.code, like);
    draft.amend(followed.code);
    said.value = followed;
    return { ...before, codeAfter: followed.code, isRewrite };
  }

  /** Undefined if the code cannot take the plan. The remarks then say why. */
  function adopt(plan: Plan): UndoEntry | undefined {
    const { code, plan: from } = now();
    const followed = follow(code, from, plan, helpers) ?? { code, remarks: [UNCLOSED] };
    if (followed.code !== code) return save(followed, plan, false);
    said.value = followed;
    return undefined;
  }

  function record(entry: UndoEntry, typingIn?: string): void {
    const last = stacks.undo.at(-1);
    const carriesOn = typingIn !== undefined && typingIn === typing && last?.codeAfter === entry.code;
    if (carriesOn) last.codeAfter = entry.codeAfter;
    stacks = { undo: carriesOn ? stacks.undo : [...stacks.undo, entry].slice(-MAX_UNDO), redo: [] };
    typing = typingIn;
  }

  function next(direction: Direction): UndoEntry | undefined {
    const { code } = now();
    const entry = stacks[direction].at(-1);
    return entry?.isRewrite && entry.codeAfter !== code ? undefined : entry;
  }

  const placeOf = (id: number): number => now().plan.steps.findIndex((step) => step.id === id) + 1;

  return {
    plan: () => now().plan,
    blank: blankStep,
    remarks: () => (said.value?.code === draft.source() ? said.value.remarks : []),
    placeOf,
    lineOf: (id) => stepLines(draft.source()).get(placeOf(id)),
    change(plan: Plan, typingIn?: string): void {
      const entry = adopt(plan);
      if (!entry) return;
      record(entry, typingIn);
      if (entry.plan.steps.some(({ id, text }) => text && !plan.steps.some((step) => step.id === id))) {
        // Undo ends with the page.
        draft.addVersion(entry.code, "deletion");
        onDeletion?.(entry.code);
      }
    },
    rewrite(followed: Followed): void {
      const { code, plan } = now();
      said.value = followed;
      if (followed.code === code) return;
      draft.addVersion(code, "plan");
      record(save(followed, plan, true));
    },
    can: (direction) => next(direction) !== undefined,
    travel(direction: Direction): void {
      const entry = next(direction);
      if (!entry) return;
      // If the code was edited after the change, it is kept, and only the plan goes back.
      const back =
        draft.source() === entry.codeAfter
          ? save({ code: entry.code, remarks: [] }, entry.plan, entry.isRewrite)
          : adopt(entry.plan);
      if (!back) return;
      typing = undefined;
      stacks[direction].pop();
      stacks[direction === "undo" ? "redo" : "undo"].push(back);
    },
  };
}
