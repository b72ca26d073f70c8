import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { counted } from "../../../core/base/words.ts";
import { linesToShow } from "../../../core/grading/reports/html.ts";
import { colouredLines } from "../../workbench/editor/coloured.tsx";

interface Props {
  label: string;
  source: string;
  marked: readonly number[];
  /** What a marked line is, for a screen reader. */
  meaning: string;
}

/** A student's file, with line numbers that are left behind when it is copied. */
export function NumberedCode({ label, source, marked, meaning }: Props): JSX.Element {
  const { lines, hidden } = useMemo(() => linesToShow(source), [source]);
  const coloured = useMemo(() => colouredLines(lines.join("\n")), [lines]);
  return (
    <figure class="graded-code" aria-label={label}>
      {coloured.map((line, index) => {
        const isMarked = marked.includes(index + 1);
        return (
          <div key={index} data-line={index + 1} data-marked={isMarked} tabIndex={-1}>
            {isMarked && <span class="visually-hidden">{meaning}: </span>}
            <code style={{ "--margin": lines[index]?.search(/\S|$/) }}>
              {line.length > 0 ? line : <br />}
            </code>
          </div>
        );
      })}
      {hidden > 0 && <p class="lab-small">And {counted(hidden, "more line")}.</p>}
    </figure>
  );
}
