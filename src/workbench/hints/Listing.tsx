import type { JSX } from "preact";
import { coloured } from "../editor/coloured.tsx";

/** Code to read. It scrolls rather than wraps, to keep its shape. */
export function Listing({ label, source }: { label: string; source: string }): JSX.Element {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
    <section class="hints-listing" aria-label={label} tabIndex={0}>
      <pre>{coloured(source.trimEnd())}</pre>
    </section>
  );
}
