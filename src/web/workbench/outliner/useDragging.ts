import { type Signal, useSignal } from "@preact/signals";
import type { RefObject } from "preact";
import type { Edited } from "../../../core/plans/edits.ts";
import { type Gap, gapAt, moveTo } from "../../../core/plans/placing.ts";
import { endOf, type OutlineStep } from "../../../core/plans/steps.ts";
import { followDrag, type Point } from "./drag.ts";
import type { Outline } from "./outline.ts";

/** Something from outside the plan that can be dropped into it. */
export interface Cargo<S> {
  label: string;
  /** Undefined where it does not fit. */
  into(gap: Gap): Edited<S> | undefined;
  /** For a drop on a step itself. Undefined where that means nothing. */
  onto?(step: S): Edited<S> | undefined;
  /** Hears that the press was a drag, and is over. */
  onEnd?(): void;
}

/** Where a drop would land, in pixels from the top of the list. It has a height when that is on a step. */
interface Landing {
  top: number;
  height: number;
  depth: number;
}

export interface Drag extends Point {
  label: string;
  landing?: Landing;
}

export interface Dragging<S> {
  drag: Signal<Drag | undefined>;
  carry(press: PointerEvent, cargo: Cargo<S>): void;
  carryStep(press: PointerEvent, id: number): void;
}

/** How far sideways, in pixels, the pointer goes for one level. */
const LEVEL = 28;
/** How far to the left of the list a drop still counts. */
const REACH = 60;

/** Dragging into and within a plan: up and down chooses the place, and sideways chooses the level. */
export function useDragging<S extends OutlineStep>(
  root: RefObject<HTMLElement>,
  outline: Outline<S>,
  apply: (edited: Edited<S>) => void,
): Dragging<S> {
  const drag = useSignal<Drag>();

  /** `steps` are those that stay where they are, and `zero` is the pointer's x for the largest steps. */
  function follow(press: PointerEvent, cargo: Cargo<S>, steps: readonly S[], zero?: number): void {
    const list = root.current?.querySelector("ol");
    if (!list) return;
    const aim = ({ x, y }: Point): { edited?: Edited<S>; landing?: Landing } => {
      const box = list.getBoundingClientRect();
      // Part of the list may be scrolled away, or lie under a bar.
      const isOver = root.current?.contains(document.elementFromPoint(Math.max(x, box.left + 1), y));
      if (!isOver || x < box.left - REACH) return {};
      const rows = steps.flatMap((step, index) => {
        const line = list.querySelector(`[data-step="${step.id}"]`)?.getBoundingClientRect();
        return line ? [{ step, index, line }] : [];
      });
      const under = rows.find(({ line }) => line.top <= y && y <= line.bottom);
      const onStep = under && cargo.onto?.(under.step);
      if (onStep)
        return {
          edited: onStep,
          landing: { top: under.line.top - box.top, height: under.line.height, depth: under.step.depth },
        };

      const below = rows.find(({ line }) => y < line.top + line.height / 2);
      const above = rows.findLast(({ line }) => y >= line.top + line.height / 2);
      const wanted = Math.round((x - (zero ?? box.left + 2 * LEVEL)) / LEVEL);
      const gap = gapAt(steps, below?.index ?? steps.length, wanted, outline.canHold ?? (() => true));
      const edited = cargo.into(gap);
      return {
        edited,
        landing: edited && { top: above ? above.line.bottom - box.top : 0, height: 0, depth: gap.depth },
      };
    };
    followDrag(press, list, {
      move(to: Point): void {
        drag.value = { ...to, label: cargo.label, landing: aim(to).landing };
      },
      end(at?: Point): void {
        drag.value = undefined;
        cargo.onEnd?.();
        const edited = at && aim(at).edited;
        if (edited) apply(edited);
      },
    });
  }

  return {
    drag,
    carry: (press, cargo) => follow(press, cargo, outline.plan().steps),
    carryStep(press: PointerEvent, id: number): void {
      const { steps } = outline.plan();
      const index = steps.findIndex((step) => step.id === id);
      const step = steps[index];
      if (!step) return;
      const cargo: Cargo<S> = { label: step.text, into: (gap) => moveTo(steps, index, gap) };
      follow(
        press,
        cargo,
        steps.toSpliced(index, endOf(steps, index) - index),
        press.clientX - step.depth * LEVEL,
      );
    },
  };
}
