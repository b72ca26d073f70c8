import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { colouredLines } from "../editor/coloured.tsx";
import { reveal } from "./reveal.ts";

interface Props {
  source: string;
  line: number;
  /** The line that ran before, and those on which earlier calls wait. */
  previous?: number;
  waiting: number[];
  isCrash: boolean;
}

/** The code, with the current line marked. */
export function Listing({ source, line, previous, waiting, isCrash }: Props): JSX.Element {
  const pane = useRef<HTMLElement>(null);
  const lines = useMemo(() => colouredLines(source.trimEnd()), [source]);
  const indents = useMemo(() => source.split("\n").map((text) => text.search(/[^ ]|$/)), [source]);
  useLayoutEffect(() => reveal(pane.current, "[aria-current]"), [line]);

  function markOf(number: number): string | undefined {
    if (number === line) return isCrash ? "crash" : "current";
    if (waiting.includes(number)) return "waiting";
    return number === previous ? "previous" : undefined;
  }
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it
    <section class="stepper-listing" aria-label="The program" tabIndex={0} ref={pane}>
      {lines.map((tokens, at) => (
        <div key={at} data-mark={markOf(at + 1)} aria-current={at + 1 === line ? "step" : undefined}>
          <span class="stepper-number">{at + 1}</span>
          <span class="stepper-code" style={{ "--indent": `${indents[at]}ch` }}>
            {tokens}
          </span>
        </div>
      ))}
    </section>
  );
}
