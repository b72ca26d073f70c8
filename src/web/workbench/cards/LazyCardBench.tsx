import type { JSX } from "preact";
import { fetchPack } from "../../engine/packs.ts";
import { Retry } from "../../engine/Waiting.tsx";
import { useLoaded } from "../../ui/useLoaded.ts";
import type { CardBenchProps } from "./CardBench.tsx";

/** Fetches the bench and the exercise's cards, so that only a page with a card plan pays for them. */
export function LazyCardBench(props: CardBenchProps): JSX.Element {
  const { id } = props.exercise;
  const { value, failure, retry } = useLoaded(
    () => Promise.all([import("./CardBench.tsx"), fetchPack(id)]),
    id,
  );
  if (value?.[1].kind === "plan") {
    const [{ CardBench }, pack] = value;
    return <CardBench key={props.place} {...props} pack={pack} />;
  }
  return (
    // As tall as the bench, so that the page holds still when that arrives.
    <div class="wb panel" style={{ minHeight: "min(45.5rem, 100dvh)", padding: "1rem" }}>
      {failure ? (
        <Retry message={`The cards could not be opened. ${failure}`} onRetry={retry} />
      ) : (
        <p>Getting the cards…</p>
      )}
    </div>
  );
}
