import { useLayoutEffect } from "preact/hooks";
import { addSmallFiles } from "./background.ts";
import { warmUp } from "./client.ts";
import type { Part } from "./connection.ts";
import { loadLazyParts } from "./lazy.tsx";
import { fetchPack } from "./packs.ts";

/** Has this part of the engine, an exercise's pack and then the lazy components loaded while the learner reads. */
export function useWarmUp(part: Part, exercise?: string): void {
  useLayoutEffect(
    () =>
      addSmallFiles(() =>
        Promise.allSettled([warmUp(part), exercise && fetchPack(exercise)]).then(loadLazyParts),
      ),
    [part, exercise],
  );
}
