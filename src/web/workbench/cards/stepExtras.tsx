import { defined } from "../../../core/base/defined.ts";
import type { Deck } from "../../../core/plans/cards/deck.ts";
import { choiceBefore, repeatAround } from "../../../core/plans/cards/meaning.ts";
import { falseControl } from "../../../core/plans/cards/shape.ts";
import { ancestorsOf, branchOf } from "../../../core/plans/steps.ts";
import type { StepExtras } from "../outliner/outline.ts";
import { completionsOf } from "./completions.ts";
import { askingIn, type CardStep, isMeantAsControl, lacksQuestion } from "./pieces.ts";

/** Something that the game or the check says of one step. */
export interface Highlight {
  id: number;
  state: "lit" | "faulty";
  words?: string;
}

interface Showing {
  isActive: boolean;
  /** How many levels of steps are in view. */
  levels: number;
  highlight?: Highlight;
}

const KINDS: Record<CardStep["meaning"]["kind"], string> = {
  card: "a card",
  coarse: "a big card",
  stop: "a card",
  repeat: "a repeat",
  if: "a choice",
  otherwise: "a choice",
  name: "your own name for the steps in it",
  stub: "your own words",
};

/** What is left to do at a step, in a few words. */
function toDoAt(step: CardStep, steps: readonly CardStep[], deck: Deck): string | undefined {
  const { kind } = step.meaning;
  if (lacksQuestion(step)) return "needs a question";
  if (kind === "stub") return "not refined yet";
  if (kind === "coarse") return "big card, to refine";
  if (kind === "otherwise" && !choiceBefore(steps, step)) return "needs an If before it";
  if (kind === "stop" && !repeatAround(steps, step)) return "needs a repeat around it";
  if (isMeantAsControl(step) && step.isLeaf) return "needs steps inside";
  return falseControl(steps, step, deck) && "only a name";
}

const kindOf = (step: CardStep): CardStep["meaning"]["kind"] =>
  (isMeantAsControl(step) && askingIn(step.text)?.kind) || step.meaning.kind;

/** How one step of a card plan looks and behaves in the outliner. */
export function extrasOf(
  id: number,
  steps: readonly CardStep[],
  deck: Deck,
  { isActive, levels, highlight }: Showing,
): StepExtras {
  const step = defined(
    steps.find((one) => one.id === id),
    "a step of the plan",
  );
  const kind = kindOf(step);
  // A step whose smaller steps are out of view lights up for them.
  const standsFor = step.depth + 1 === levels ? branchOf(steps, step) : [step];
  const own = standsFor.some((one) => one.id === highlight?.id) ? highlight : undefined;
  const words = own?.words ?? toDoAt(step, steps, deck);
  const isEmpty = step.text.trim() === "";
  return {
    kind: isEmpty ? undefined : kind,
    state: own?.state,
    isSmallest: kind === "card" || kind === "stop",
    opens: isMeantAsControl(step),
    completions: isActive ? completionsOf(step.text, deck) : [],
    mark: (!isEmpty || own) && (
      <>
        <span class="visually-hidden">{KINDS[kind]} </span>
        {words && (
          <span class="cards-mark" data-words={own?.words}>
            {words}
          </span>
        )}
      </>
    ),
    // A line down the side shows how far each repeat, choice or name reaches.
    details: ancestorsOf(steps, step).map((outer) => (
      <span key={outer.id} class="cards-rail" data-kind={kindOf(outer)} style={{ "--depth": outer.depth }} />
    )),
  };
}
