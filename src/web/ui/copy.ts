import type { TargetedEvent } from "preact";
import { useState } from "preact/hooks";

/** Gives whether the text was copied: there is no clipboard on a plain http site, and a browser may refuse it. */
export async function copyText(text: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return false;
  }
}

interface Copy {
  text: string;
  hasWorked: boolean;
}

/** The latest copy, which is forgotten when `subject` changes, and a way to make another. */
export function useCopy(subject: unknown): [latest: Copy | undefined, copy: (text: string) => Promise<void>] {
  const [latest, setLatest] = useState<Copy & { subject: unknown }>();
  return [
    latest?.subject === subject ? latest : undefined,
    async (text) => setLatest({ subject, text, hasWorked: await copyText(text) }),
  ];
}

/** For a field whose text is there to be copied by hand. */
export const COPYABLE = {
  readOnly: true,
  onFocus: (event: TargetedEvent<HTMLInputElement | HTMLTextAreaElement>): void =>
    event.currentTarget.select(),
};
