import type { ComponentChildren } from "preact";
import type { Blank } from "../../../core/plans/edits.ts";
import type { Plan } from "../../../core/plans/plan.ts";
import type { Numbered, OutlineStep } from "../../../core/plans/steps.ts";

export type Direction = "undo" | "redo";

/** What the outliner edits. Where the plan is kept, and what else its steps carry, is up to its owner. */
export interface Outline<S extends OutlineStep> {
  /** Has at least one step. */
  plan(): Plan<S>;
  blank: Blank<S>;
  /** Whether a drop may land inside the step. Without this, any step can hold others. */
  canHold?(step: S): boolean;
  /** Leaves out the lines of a pasted text that are not steps. Without this, every line is one. */
  stepLinesOf?(pasted: string): string;
  /** Changes in a row with the same `typingIn` are undone together. */
  change(plan: Plan<S>, typingIn?: string): void;
  can(direction: Direction): boolean;
  travel(direction: Direction): void;
}

export interface Completion {
  /** The step's whole text, once this is picked. */
  text: string;
  kind?: string;
}

/** What an outline's owner adds to one step's row. */
export interface StepExtras {
  /** Becomes the row's `data-kind`, for styles. */
  kind?: string;
  /** Becomes the row's `data-state`, for styles. */
  state?: string;
  /** Stands at the end of the step's line, and describes its field. */
  mark?: ComponentChildren;
  /** Stands under the step's line. */
  details?: ComponentChildren;
  /** Buttons beside Refine, shown while the step is active. */
  tools?: ComponentChildren;
  /** The step holds more than its words, so Backspace does not delete it. */
  holdsMore?: boolean;
  /** The step cannot be refined. */
  isSmallest?: boolean;
  /** The step needs steps inside it, so Enter adds one there. */
  opens?: boolean;
  /** Offered while the learner types in the step. */
  completions?: readonly Completion[];
}

export type ExtrasOf<S extends OutlineStep> = (step: Numbered<S>, isActive: boolean) => StepExtras;
