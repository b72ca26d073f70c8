import { signal } from "@preact/signals";
import { parsePlan, printPlan } from "../../../core/plans/cards/source.ts";
import type { OutlineStep } from "../../../core/plans/steps.ts";
import type { Draft } from "../../storage/draft.ts";
import type { Direction, Outline } from "../outliner/outline.ts";
import { blank } from "./pieces.ts";

const MAX_UNDO = 200;

/** A draft's text, with the steps that it was written from. They hold what the text does not: ids, and a last space. */
interface Snapshot {
  source: string;
  steps: OutlineStep[];
}

function snapshotOf(source: string, sentence: string): Snapshot {
  const steps = parsePlan(source, sentence).map(({ text, depth }, index) => ({ id: index + 1, depth, text }));
  return { source, steps: steps.length > 0 ? steps : [blank(1, 0)] };
}

/** A plan's file may have comments and a title. */
function stepLinesOf(pasted: string, sentence: string): string {
  const lines = pasted.split(/\r\n|[\r\n]/);
  const steps = parsePlan(pasted, sentence);
  return steps.length > 1 ? steps.map(({ line }) => lines[line - 1]).join("\n") : pasted;
}

/** A draft that holds a card plan's text, as the outliner edits it. */
export function openCardOutline(draft: Draft, starter: string, sentence: string): Outline<OutlineStep> {
  const startingPlan = printPlan(snapshotOf(starter, sentence).steps);
  const written = signal<Snapshot>();
  let stacks: Record<Direction, Snapshot[]> = { undo: [], redo: [] };
  let typing: string | undefined;

  /** Undefined once Reset, History or another tab has changed the draft. Undo must not wipe that out. */
  const ours = (): Snapshot | undefined =>
    written.value?.source === draft.source() ? written.value : undefined;
  const current = (): Snapshot => ours() ?? snapshotOf(draft.source(), sentence);
  const can = (direction: Direction): boolean => ours() !== undefined && stacks[direction].length > 0;

  function save(next: Snapshot): void {
    const wordsOf = ({ steps }: Snapshot): string[] => steps.flatMap(({ text }) => text || []);
    const kept = new Set(wordsOf(next));
    // A move renumbers many lines, which the draft would take for a large deletion.
    const losesNothing = ours() !== undefined && wordsOf(current()).every((text) => kept.has(text));
    written.value = next;
    if (losesNothing) draft.amend(next.source);
    else draft.edit(next.source);
  }

  return {
    blank,
    can,
    stepLinesOf: (pasted) => stepLinesOf(pasted, sentence),
    plan: () => ({ sentence, steps: current().steps }),
    change({ steps }, typingIn): void {
      const undo = ours() ? stacks.undo : [];
      const carriesOn = undo.length > 0 && typingIn !== undefined && typingIn === typing;
      stacks = { undo: carriesOn ? undo : [...undo, current()].slice(-MAX_UNDO), redo: [] };
      typing = typingIn;
      const source = printPlan(steps);
      save({ source: source === startingPlan ? starter : source, steps });
    },
    travel(direction: Direction): void {
      const next = can(direction) ? stacks[direction].pop() : undefined;
      if (!next) return;
      typing = undefined;
      stacks[direction === "undo" ? "redo" : "undo"].push(current());
      save(next);
    },
  };
}
