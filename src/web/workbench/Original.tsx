import type { JSX } from "preact";
import { clipped } from "./console/Lines.tsx";

/** The compiler's or the engine's own words, one click away from ours. */
export function Original({ text }: { text?: string }): JSX.Element | null {
  if (!text) return null;
  return (
    <details class="original">
      <summary>Original message</summary>
      {clipped(text)}
    </details>
  );
}
