import type { JSX } from "preact";
import type { Deck } from "../../../core/plans/cards/deck.ts";
import { readPlan } from "../../../core/plans/cards/meaning.ts";
import { labelOf } from "../../../core/plans/plan.ts";

/** A card plan to read. */
export function PlanListing({
  label,
  source,
  deck,
}: {
  label: string;
  source: string;
  deck: Deck;
}): JSX.Element {
  return (
    <ol class="cards-listing bare-list" aria-label={label}>
      {readPlan(source, deck).map((step) => (
        <li key={step.line} style={{ "--depth": step.depth }}>
          <span class="pi-number">{labelOf(step)}</span>{" "}
          <span data-kind={step.meaning.kind}>{step.text}</span>
        </li>
      ))}
    </ol>
  );
}
