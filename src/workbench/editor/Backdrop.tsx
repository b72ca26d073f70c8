import type { ComponentChildren, JSX } from "preact";
import type { TypeProblem } from "../../feedback/typeChecker.ts";
import { coloured } from "./coloured.tsx";
import { offsetOf } from "./textarea.ts";

const MOST_TO_UNDERLINE = 20;

function underlined(source: string, problems: TypeProblem[]): ComponentChildren {
  let done = 0;
  return problems.slice(0, MOST_TO_UNDERLINE).map(({ line, column, endLine, endColumn }) => {
    const start = Math.max(done, offsetOf(source, line, column));
    const before = source.slice(done, start);
    done = Math.max(start, offsetOf(source, endLine, endColumn));
    return [before, <u key={start}>{source.slice(start, done)}</u>];
  });
}

interface Props {
  source: string;
  problems: TypeProblem[];
  scrollLeft: number;
}

/** What is seen through the plain editor's transparent text: the same text, coloured and underlined. */
export function Backdrop({ source, problems, scrollLeft }: Props): JSX.Element {
  const style = { translate: `${-scrollLeft}px` };
  return (
    <div class="editor-backdrop" aria-hidden="true">
      <div style={style}>{coloured(source)}</div>
      <div style={style} class="editor-underlines">
        {underlined(source, problems)}
      </div>
    </div>
  );
}
