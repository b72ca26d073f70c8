import type { JSX } from "preact";
import { colouredLines } from "../editor/coloured.tsx";

/** Code to read. A long line wraps under its own start, so the program keeps its shape in a narrow column. */
export function CodeBlock({ label, source }: { label: string; source: string }): JSX.Element {
  const code = source.trimEnd();
  const margins = code.split("\n").map((line) => line.search(/\S|$/));
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
    <section class="hints-listing" aria-label={label} tabIndex={0}>
      {colouredLines(code).map((line, index) => (
        <div key={index} style={{ "--margin": margins[index] }}>
          {line.length > 0 ? line : <br />}
        </div>
      ))}
    </section>
  );
}
