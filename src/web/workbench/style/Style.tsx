import type { JSX } from "preact";
import { useLoaded } from "../../ui/useLoaded.ts";
import type { GoToLine } from "../LineLink.tsx";

interface Props {
  exercise: string;
  /** The text that was checked. */
  source: string;
  isPractice: boolean;
  hasPassed: boolean;
  onLine: GoToLine;
}

/** Style arrives after the verdict, which never waits for it. If it cannot be fetched, it is left out. */
export function Style({ exercise, source, isPractice, ...notes }: Props): JSX.Element | null {
  const { value } = useLoaded(async () => {
    const { StyleNotes, styleOf } = await import("./StyleNotes.tsx");
    return { StyleNotes, findings: await styleOf(exercise, source, isPractice) };
  }, source);
  return value ? <value.StyleNotes findings={value.findings} {...notes} /> : null;
}
