import type { Row } from "../../../core/work/table.ts";
import { slot } from "../../storage/store.ts";
import { useHydrated } from "../../ui/useHydrated.ts";

type SavedState<T> = [state: T, save: (change: Partial<T>) => void, latest: () => T];

/** An activity's saved state. It is `fresh` until the page is live, and while nothing that fits is saved. */
export function useSaved<T>(row: Row<T>, saveAs: string, fresh: T): SavedState<T> {
  const saved = slot(row, saveAs);
  const latest = (): T => saved.get() ?? fresh;
  return [useHydrated() ? latest() : fresh, (change) => saved.set({ ...latest(), ...change }), latest];
}
