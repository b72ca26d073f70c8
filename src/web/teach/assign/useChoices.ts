import { useMemo } from "preact/hooks";
import { useAddedContent } from "../../engine/addedContent.ts";
import type { Choices } from "./choices.ts";

/** What ships, with the instructor's own exercises and labs ahead of it. */
export function useChoices(shipped: Choices): Choices {
  const { exercises, labs } = useAddedContent();
  return useMemo(() => {
    const groups = [
      { title: "Your own: sealed", isSealed: true, items: exercises.filter((each) => each.sealed) },
      { title: "Your own: not sealed", items: exercises.filter((each) => !each.sealed) },
    ];
    return {
      ...shipped,
      exercises: [...groups.filter(({ items }) => items.length > 0), ...shipped.exercises],
      labs: [...labs, ...shipped.labs],
    };
  }, [shipped, exercises, labs]);
}
