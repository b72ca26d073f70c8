import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { counted } from "../../../core/base/words.ts";
import type { AnswerForm } from "../../../core/exercises/answer.ts";
import { linesToShow } from "../../../core/grading/reports/html.ts";
import { colouredLines } from "../../workbench/editor/coloured.tsx";

interface Props {
  label: string;
  source: string;
  form?: AnswerForm;
  marked: readonly number[];
  /** What a marked line is, for a screen reader. */
  meaning: string;
}

/** A student's file, with line numbers that are left behind when it is copied. A plan has its steps' numbers instead. */
export function NumberedCode({ label, source, form, marked, meaning }: Props): JSX.Element {
  const { lines, hidden } = useMemo(() => linesToShow(source, form), [source, form]);
  const isPlan = form?.kind === "plan";
  const coloured = useMemo(() => (isPlan ? lines : colouredLines(lines.join("\n"))), [lines, isPlan]);
  const Line = isPlan ? "span" : "code";
  return (
    <figure class="graded-code" data-plan={isPlan} aria-label={label}>
      {coloured.map((line, index) => {
        const isMarked = marked.includes(index + 1);
        return (
          <div key={index} data-line={index + 1} data-marked={isMarked} tabIndex={-1}>
            {isMarked && <span class="visually-hidden">{meaning}: </span>}
            <Line class="graded-line" style={{ "--margin": lines[index]?.search(/\S|$/) }}>
              {line.length > 0 ? line : <br />}
            </Line>
          </div>
        );
      })}
      {hidden > 0 && <p class="lab-small">And {counted(hidden, "more line")}.</p>}
    </figure>
  );
}
