import type { JSX } from "preact";
import { coloured } from "./editor/coloured.tsx";
import type { HelperView } from "./exerciseView.ts";

/** The functions that the learner may call without writing them. */
export function Helpers({ helpers }: { helpers: readonly HelperView[] }): JSX.Element | null {
  if (helpers.length === 0) return null;
  return (
    <details class="wb-helpers">
      <summary>
        Ready for you to call:{" "}
        {helpers.map(({ name }, index) => (
          <span key={name}>
            {index > 0 && ", "}
            <code>{name}</code>
          </span>
        ))}
      </summary>
      {helpers.map(({ name, source }) => (
        <pre key={name} class="wb-code">
          {coloured(source.trim())}
        </pre>
      ))}
    </details>
  );
}
