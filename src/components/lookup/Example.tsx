import type { JSX } from "preact";
import { linesOf } from "../../node/lookup/entries.ts";
import { coloured } from "../../web/workbench/editor/coloured.tsx";

interface Props {
  example: string;
  prints?: string;
}

export function Example({ example, prints }: Props): JSX.Element {
  return (
    <div class="entry-example">
      {linesOf(example).map(({ code, value }, index) => (
        <div key={index}>
          <code>{coloured(code)}</code>
          {value && (
            <samp>
              <span>gives</span> {value}
            </samp>
          )}
        </div>
      ))}
      {prints && (
        <div class="entry-prints">
          <samp>{prints}</samp>
          <span>is printed</span>
        </div>
      )}
    </div>
  );
}
