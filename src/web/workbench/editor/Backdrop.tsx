import type { ComponentChildren, JSX } from "preact";
import type { Finding } from "../../../core/feedback/finding.ts";
import { coloured } from "./coloured.tsx";
import { offsetOf } from "./textarea.ts";

const MOST_TO_UNDERLINE = 20;

function underlined(source: string, problems: Finding[]): ComponentChildren {
  let done = 0;
  const inOrder = problems.slice(0, MOST_TO_UNDERLINE).sort((a, b) => a.line - b.line || a.column - b.column);
  return inOrder.map(({ line, column, endLine, endColumn, isWarning }) => {
    const start = Math.max(done, offsetOf(source, line, column));
    const before = source.slice(done, start);
    done = Math.max(start, offsetOf(source, endLine, endColumn));
    return [
      before,
      <u key={start} data-warning={isWarning}>
        {source.slice(start, done)}
      </u>,
    ];
  });
}

interface Props {
  source: string;
  problems: Finding[];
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
