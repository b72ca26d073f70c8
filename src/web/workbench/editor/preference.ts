import { signal } from "@preact/signals";

/** The key carries the format's version. Its value is `plain` or `smart`. */
const KEY = "stepwise:editor:v1";

function storedChoice(): string | null {
  try {
    return typeof window === "undefined" ? null : localStorage.getItem(KEY);
  } catch {
    return null;
  }
}

/** Whether the learner has switched Monaco off, for every editor. */
export const prefersPlain = signal(storedChoice() === "plain");

export function choosePlain(plain: boolean): void {
  prefersPlain.value = plain;
  try {
    localStorage.setItem(KEY, plain ? "plain" : "smart");
  } catch {
    // With storage blocked, the choice lasts for this page.
  }
}
