import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { groupBy } from "../../../core/base/collections.ts";
import { NOTHING_FOUND, type Place } from "../../../core/repair/place.ts";
import { Waiting } from "../../engine/Waiting.tsx";
import { Button } from "../../ui/Button.tsx";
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
      <>
        <p>{NOTHING_FOUND} It may help to watch your code run, one step at a time.</p>
        <p>
          <Button onClick={onStep}>Watch it run</Button>
        </p>
      </>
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
        {[...groupBy(places, ({ message }) => message)].map(([message, alike]) => (
          <li key={message}>
            {alike
              .toSorted((a, b) => a.line - b.line)
              .map(({ line }) => (
                <p key={line} class="wb-place-line">
                  <LineLink line={line} onLine={onLine} />
                  <code>{lines[line - 1]?.trim()}</code>
                </p>
              ))}
            <p>{alike.length > 1 ? `For each line: ${message}` : message}</p>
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
