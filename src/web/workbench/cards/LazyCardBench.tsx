import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { addSmallFiles } from "../../engine/background.ts";
import { fetchPack } from "../../engine/packs.ts";
import { Retry } from "../../engine/Waiting.tsx";
import { useLoaded } from "../../ui/useLoaded.ts";
import type { CardBenchProps } from "./CardBench.tsx";

/** Fetches the bench and its cards when they come into view, or else with the page's other small files. */
export function LazyCardBench(props: CardBenchProps): JSX.Element {
  const { id } = props.exercise;
  const space = useRef<HTMLDivElement>(null);
  const [isWanted, setWanted] = useState(false);
  useEffect(() => {
    const view = new IntersectionObserver(
      (seen) => seen.some(({ isIntersecting }) => isIntersecting) && setWanted(true),
    );
    if (space.current) view.observe(space.current);
    return () => view.disconnect();
  }, []);
  useEffect(() => addSmallFiles(() => fetchPack(id).then(() => setWanted(true))), [id]);

  const { value, failure, retry } = useLoaded(
    async () => (isWanted ? Promise.all([import("./CardBench.tsx"), fetchPack(id)]) : undefined),
    isWanted && id,
  );
  if (value?.[1].kind === "plan") {
    const [{ CardBench }, pack] = value;
    return <CardBench key={props.place} {...props} pack={pack} />;
  }
  return (
    // As tall as the bench, so that the page holds still when that arrives.
    <div ref={space} class="wb panel" style={{ minHeight: "min(49.5rem, 100dvh)", padding: "1rem" }}>
      {failure ? (
        <Retry message={`The cards could not be opened. ${failure}`} onRetry={retry} />
      ) : (
        <p>Getting the cards…</p>
      )}
    </div>
  );
}
