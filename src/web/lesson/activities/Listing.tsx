import type { ComponentChildren, JSX } from "preact";
import { colouredLines } from "../../workbench/editor/coloured.tsx";

interface Props {
  source: string;
  /** Lines to draw the eye to. */
  marked?: readonly number[];
  /** Draws something else in the place of a line's code. */
  renderLine?(line: number, code: ComponentChildren): ComponentChildren;
}

/** A program with numbered lines. Its styles are in `traceTable.css`. */
export function Listing({
  source,
  marked = [],
  renderLine = (_, code) => <code>{code}</code>,
}: Props): JSX.Element {
  return (
    <ol class="listing bare-list" aria-label="The program">
      {colouredLines(source.trimEnd()).map((code, index) => (
        <li key={index} data-marked={marked.includes(index + 1)}>
          <span class="listing-number">{index + 1}</span>
          {renderLine(index + 1, code)}
        </li>
      ))}
    </ol>
  );
}
