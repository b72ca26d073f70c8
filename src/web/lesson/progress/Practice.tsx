import type { JSX } from "preact";
import { isPassed } from "../../storage/progress.ts";
import { hasStruggled } from "../../storage/struggle.ts";
import { href } from "../../ui/href.ts";
import { useHydrated } from "../../ui/useHydrated.ts";

export interface Offer {
  kind: "extra" | "stretch";
  id: string;
  title: string;
}

const WORDS = {
  extra: {
    label: "An easier one",
    plain: "More practice with this lesson's idea, in a smaller step.",
    suggested:
      "This lesson took some work, and that is normal. This smaller exercise will help the idea to stay.",
  },
  stretch: {
    label: "A harder one",
    plain: "A challenge, for when you feel ready.",
    suggested: "You needed little help in this lesson, so you may enjoy a challenge.",
  },
};

function suggestionFor(exercises: readonly string[]): Offer["kind"] | undefined {
  if (exercises.some(hasStruggled)) return "extra";
  return exercises.length > 0 && exercises.every(isPassed) ? "stretch" : undefined;
}

/** A lesson's optional exercises, with the one that suits how its `exercises` went marked. */
export function Practice({ exercises, offers }: { exercises: string[]; offers: Offer[] }): JSX.Element {
  const isLive = useHydrated();
  const suggested = isLive ? suggestionFor(exercises) : undefined;
  return (
    <ul class="practice bare-list" id="more-practice" aria-label="More practice, if you want it">
      {offers.map(({ kind, id, title }) => {
        const hasPassed = isLive && isPassed(id);
        const isSuggested = kind === suggested && !hasPassed;
        return (
          <li key={id} class="panel" data-suggested={isSuggested}>
            <p class="eyebrow">
              {WORDS[kind].label} · {hasPassed ? "passed" : isSuggested ? "suggested for you" : "optional"}
            </p>
            <a href={href(`/exercises/${id}/`)}>{title}</a>
            <p>{WORDS[kind][isSuggested ? "suggested" : "plain"]}</p>
          </li>
        );
      })}
    </ul>
  );
}
