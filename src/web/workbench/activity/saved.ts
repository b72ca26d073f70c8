import { isRecord, isText } from "../../../core/base/guards.ts";
import { slot } from "../../storage/store.ts";
import { useHydrated } from "../../ui/useHydrated.ts";

export type Guard<T> = (value: unknown) => value is T;

export const isNumber: Guard<number> = (value) => typeof value === "number";
export const isBoolean: Guard<boolean> = (value) => typeof value === "boolean";

export function listOf<T>(fits: Guard<T>): Guard<T[]> {
  return (value): value is T[] => Array.isArray(value) && value.every(fits);
}

export function shaped<T>(fields: { [Key in keyof T]-?: Guard<T[Key]> }): Guard<T> {
  const guards = Object.entries<Guard<unknown>>(fields);
  return (value): value is T => isRecord(value) && guards.every(([key, fits]) => fits(value[key]));
}

export const isTexts = listOf(isText);

type SavedState<T> = [state: T, save: (change: Partial<T>) => void, latest: () => T];

/** An activity's saved state. It is `fresh` until the page is live, and while nothing that fits is saved. */
export function useSaved<T>(saveAs: string, fits: Guard<T>, fresh: T): SavedState<T> {
  const saved = slot(`activity:${saveAs}`, fits);
  const latest = (): T => saved.get() ?? fresh;
  return [useHydrated() ? latest() : fresh, (change) => saved.set({ ...latest(), ...change }), latest];
}
