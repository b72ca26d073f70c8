import { changeCount, readKeys } from "./store.ts";

/** The saved keys that start so, in order. A component that calls this runs again when anything is saved. */
export function keysUnder(prefix: string): string[] {
  void changeCount.value;
  return readKeys().filter((key) => key.startsWith(prefix));
}
