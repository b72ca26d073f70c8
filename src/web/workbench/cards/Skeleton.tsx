import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { anchorOf } from "../../../core/lessons/lessonLink.ts";
import type { Deck } from "../../../core/plans/cards/deck.ts";
import { readPlan } from "../../../core/plans/cards/meaning.ts";
import { starterWith } from "../../../core/plans/code/starter.ts";
import { fetchPack } from "../../engine/packs.ts";
import { Retry } from "../../engine/Waiting.tsx";
import { openDraft } from "../../storage/draft.ts";
import { LESSON } from "../../storage/progress.ts";
import { Button } from "../../ui/Button.tsx";
import { confirmed } from "../../ui/confirmed.tsx";
import { href } from "../../ui/href.ts";
import { useLoaded } from "../../ui/useLoaded.ts";
import { CodeBlock } from "../hints/CodeBlock.tsx";

/** Where an exercise is done. */
export interface Destination {
  place: string;
  link: string;
}

interface Props {
  deck: Deck;
  /** A plan that has passed. */
  source: string;
  /** The id of the exercise in which the game is written. */
  game: string;
  destination?: Destination;
}

function inLessons(id: string): Destination {
  const anchor = anchorOf(id);
  return { place: LESSON, link: document.getElementById(anchor) ? `#${anchor}` : href(`/exercises/${id}/`) };
}

/** Offers a plan that has passed as the numbered skeleton of the learner's program. */
export function Skeleton({ deck, source, game, destination }: Props): JSX.Element | null {
  const { value: pack, failure, retry } = useLoaded(() => fetchPack(game), game);
  const onward = useRef<HTMLAnchorElement>(null);
  if (failure) return <Retry message={failure} onRetry={retry} />;
  if (!pack) return null;

  const steps = readPlan(source, deck).filter(({ text, isLeaf }) => text !== "" || !isLeaf);
  const skeleton = starterWith(pack.starter, { sentence: deck.sentence, steps });
  const { place, link } = destination ?? inLessons(game);
  const draft = openDraft(place, game, pack.starter);
  const isThere = draft.source() === skeleton;

  const start = async (): Promise<void> => {
    const question = `You have already started “${pack.title}”. Put this plan in place of what is there? What you wrote will be kept in that exercise's History.`;
    const hasWork = ![pack.starter.trim(), ""].includes(draft.source().trim());
    if (!hasWork || (await confirmed(question, "Use this plan"))) {
      draft.replace(skeleton, "plan");
      // The link takes the place of the button.
      requestAnimationFrame(() => onward.current?.focus());
    }
  };

  return (
    <section class="cards-skeleton stack" aria-label="Your program">
      <p>
        <strong>Your plan can become your program.</strong> Each step turns into a numbered comment, and you
        fill in the rest.
      </p>
      <details>
        <summary>See how it looks</summary>
        <CodeBlock label="The skeleton of your program" source={skeleton} />
      </details>
      <div class="cluster">
        {!isThere && (
          <Button isPrimary onClick={start}>
            Start my program from this plan
          </Button>
        )}
        <span class="cluster" aria-live="polite">
          {isThere && (
            <>
              Your plan is in the exercise.{" "}
              <a class="button primary" href={link} ref={onward}>
                Go to “{pack.title}”
              </a>
            </>
          )}
        </span>
      </div>
    </section>
  );
}
