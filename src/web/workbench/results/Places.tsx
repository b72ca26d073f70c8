import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { NOTHING_FOUND, type Place } from "../../../core/repair/place.ts";
import { Waiting } from "../../engine/Waiting.tsx";
import { type GoToLine, LineLink } from "../LineLink.tsx";
import type { SearchState } from "./useSearch.ts";

interface Props {
  state: SearchState;
  /** The text that was searched. */
  source: string;
  onLine: GoToLine;
  onStep(): void;
}

function Found({ places, source, onLine, onStep }: Omit<Props, "state"> & { places: Place[] }): JSX.Element {
  if (places.length === 0) {
    return (
      <p>
        {NOTHING_FOUND} It may help to{" "}
        <button type="button" class="wb-link" onClick={onStep}>
          watch your code run, one step at a time
        </button>
        .
      </p>
    );
  }
  const lines = source.split(/\r\n?|\n/);
  return (
    <>
      <p>
        <strong>Look here.</strong> A small change at or near{" "}
        {places.length === 1 ? "this line" : "these lines"} can make every test pass.
      </p>
      <ul class="bare-list stack" aria-label="Lines to look at">
        {places.map(({ line, message }) => (
          <li key={line}>
            <p class="wb-place-line">
              <LineLink line={line} onLine={onLine} />
              <code>{lines[line - 1]?.trim()}</code>
            </p>
            <p>{message}</p>
          </li>
        ))}
      </ul>
    </>
  );
}

/** What "Show me where" has found. The region is always there, so that a screen reader hears it fill. */
export function Places({ state, ...rest }: Props): JSX.Element {
  const region = useRef<HTMLDivElement>(null);
  // Not at first, or opening a test would move the page.
  const shown = useRef(state.phase);
  useEffect(() => {
    if (state.phase !== shown.current && state.phase !== "idle")
      region.current?.scrollIntoView({ block: "nearest" });
    shown.current = state.phase;
  }, [state.phase]);

  return (
    <div class="wb-places stack" aria-live="polite" ref={region}>
      {state.phase === "searching" && (
        <>
          <p>Looking for the place… Your code will not be changed.</p>
          <Waiting />
        </>
      )}
      {state.phase === "failed" && <p>The search could not finish. {state.message}</p>}
      {state.phase === "done" && <Found places={state.places} {...rest} />}
    </div>
  );
}
