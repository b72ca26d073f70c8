import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Replay, TestResult } from "../../../core/checks/report.ts";
import type { Excerpt } from "../../../core/checks/values/excerpt.ts";
import { Button } from "../../ui/Button.tsx";
import { clipped, Lines } from "../console/Lines.tsx";
import type { GoToLine } from "../LineLink.tsx";
import { Original } from "../Original.tsx";
import { LinkedMessage } from "./LinkedMessage.tsx";
import { MarkedValue } from "./MarkedValue.tsx";
import { Places } from "./Places.tsx";
import type { Search } from "./useSearch.ts";

/** What a learner can do about a failed test. */
export interface Handlers {
  onLine: GoToLine;
  onReplay(replay: Replay): void;
  onStep(replay?: Replay): void;
}

/** A search, and the text that it is of. */
export type OfferedSearch = Search & { source: string };

/** What was tried, what should have happened, and what did. It belongs inside a `.wb-failure`. */
export function Facts({ test }: { test: TestResult }): JSX.Element {
  const { dialogue, excerpts } = test;
  const marked: Partial<Record<string, Excerpt>> = { Expected: excerpts?.expected, Got: excerpts?.actual };
  const facts = Object.entries({ Tried: test.tried, Expected: test.expected, Got: test.actual }).filter(
    (fact): fact is [string, string] => fact[1] !== undefined,
  );
  // The turn that went wrong is the last.
  const conversation = useRef<HTMLElement>(null);
  useLayoutEffect(() => conversation.current?.scrollTo(0, conversation.current.scrollHeight), [dialogue]);

  return (
    <>
      {test.cause && (
        <p class="wb-cause">
          <strong>A likely cause.</strong> {test.cause}
        </p>
      )}
      {facts.length > 0 && (
        <dl>
          {facts.map(([label, text]) => (
            <div key={label}>
              <dt>{label}</dt>
              <dd>{marked[label] ? <MarkedValue label={label} excerpt={marked[label]} /> : clipped(text)}</dd>
            </div>
          ))}
        </dl>
      )}
      {dialogue && dialogue.length > 0 && (
        <figure
          class="wb-console"
          aria-label="The conversation up to that point"
          // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it
          tabIndex={0}
          ref={conversation}
        >
          <Lines entries={dialogue} />
        </figure>
      )}
    </>
  );
}

/** A failed test: its message, its facts, and a way to try it again. */
export function FailureDetail({
  test,
  onLine,
  onReplay,
  onStep,
  search,
}: Handlers & { test: TestResult; search?: OfferedSearch }): JSX.Element {
  const { message, line, replay } = test;
  return (
    <div class="wb-failure">
      <p>
        <LinkedMessage message={message} line={line} onLine={onLine} />
      </p>
      <Original text={test.problem?.original} />
      <Facts test={test} />
      {(replay || search) && (
        <div class="wb-replays">
          {search && <Button onClick={search.start}>Show me where</Button>}
          {replay && <Button onClick={() => onStep(replay)}>Step through it</Button>}
          {replay && <Button onClick={() => onReplay(replay)}>Try this input</Button>}
        </div>
      )}
      {search && (
        <Places state={search.state} source={search.source} onLine={onLine} onStep={() => onStep(replay)} />
      )}
    </div>
  );
}
