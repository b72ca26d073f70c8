import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { EXERCISE_ID } from "../../../core/exercises/pack.ts";
import { fetchPack } from "../../engine/packs.ts";
import { Retry } from "../../engine/Waiting.tsx";
import { useLoaded } from "../../ui/useLoaded.ts";
import { CardBench } from "../../workbench/cards/CardBench.tsx";
import { exerciseViewOf } from "../../workbench/exerciseView.ts";

/** A class's plan is kept apart from the one that this browser's owner makes in the lessons. */
const PLACE = "projector";

/** A card game for a class to refine together, in large type. */
export function ClassGame({ id }: { id: string }): JSX.Element {
  const [isLarge, setLarge] = useState(true);
  const {
    value: pack,
    failure,
    retry,
  } = useLoaded(async () => (EXERCISE_ID.test(id) ? fetchPack(id) : null), id);
  if (failure) return <Retry message={`That game could not be opened. ${failure}`} onRetry={retry} />;
  if (pack === undefined) return <p>Getting the cards…</p>;
  if (pack?.kind !== "plan")
    return <p role="alert">This link does not name a game with cards. Choose one from the list.</p>;
  return (
    <>
      <label class="plan-choice">
        <input type="checkbox" checked={isLarge} onChange={() => setLarge(!isLarge)} /> Large type
      </label>
      <div class="class-game" data-large={isLarge} data-exercise={pack.title}>
        <details>
          <summary>The rules</summary>
          {/* A site's pack is trusted. */}
          <div class="prose" dangerouslySetInnerHTML={{ __html: pack.taskHtml }} />
        </details>
        <CardBench exercise={exerciseViewOf(pack)} pack={pack} place={PLACE} hints={false} />
      </div>
    </>
  );
}
