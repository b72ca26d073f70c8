import { useMemo } from "preact/hooks";
import { useAddedContent } from "../../engine/addedContent.ts";
import type { Choices } from "./choices.ts";

/** The added exercises and labs, followed by those that ship. */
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
