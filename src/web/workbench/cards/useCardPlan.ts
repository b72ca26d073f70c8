import { useLayoutEffect, useMemo } from "preact/hooks";
import type { Deck } from "../../../core/plans/cards/deck.ts";
import { withMeanings } from "../../../core/plans/cards/meaning.ts";
import { parsePlan } from "../../../core/plans/cards/source.ts";
import type { OutlineStep } from "../../../core/plans/steps.ts";
import type { Draft } from "../../storage/draft.ts";
import { type Outlining, useOutliner } from "../outliner/useOutliner.ts";
import { openCardOutline } from "./cardOutline.ts";
import { type CardStep, holdsSteps } from "./pieces.ts";

export interface CardPlan {
  outlining: Outlining<OutlineStep>;
  steps: CardStep[];
  /** The step on a line of the draft. */
  stepAt(line: number | undefined): CardStep | undefined;
}

/** The plan that a draft holds, ready for the outliner, with what each step means. */
export function useCardPlan(draft: Draft, { starter, deck }: { starter: string; deck: Deck }): CardPlan {
  const outline = useMemo(() => openCardOutline(draft, starter, deck.sentence), [draft]);
  const plan = outline.plan();
  const steps = useMemo(() => {
    const written = parsePlan(draft.source(), deck.sentence);
    // A step means what the check will read, which leaves out a number or a bullet typed before its words.
    const read = plan.steps.map((step, index) => ({
      ...step,
      line: index + 1,
      ...written[index],
      typed: step.text,
    }));
    return withMeanings(read, deck).map(({ typed, ...step }) => ({ ...step, text: typed }));
  }, [plan.steps]);
  const canHold = ({ id }: OutlineStep): boolean => steps.some((step) => step.id === id && holdsSteps(step));
  const outlining = useOutliner({ ...outline, canHold }, plan);
  // The first card that is chosen goes where the work is.
  useLayoutEffect(() => {
    const rough = steps.find(({ meaning }) => meaning.kind === "stub" || meaning.kind === "coarse");
    if (rough) outlining.activate(rough.id);
  }, [draft]);
  return {
    outlining,
    steps,
    stepAt: (line) => steps.find((step) => step.line === line),
  };
}
