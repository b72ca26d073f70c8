import type { JSX } from "preact";
import type { Bug } from "../../../core/lessons/activities/bugs/hunt.ts";
import type { Case } from "../../../core/lessons/activities/bugs/tryCase.ts";
import { InlineCode } from "../../workbench/activity/Frame.tsx";

const CASES_BEFORE_HINTS = 3;

/** The first case that exposes a bug, and what the bug did there. */
export function catchOf({ name }: Bug, cases: readonly Case[]): { call: string; did: string } | undefined {
  return cases.flatMap(({ call, caught }) =>
    caught.filter((one) => one.name === name).map(({ did }) => ({ call, did })),
  )[0];
}

export function BugList({ bugs, cases }: { bugs: readonly Bug[]; cases: readonly Case[] }): JSX.Element {
  return (
    <ul class="bugs-list bare-list" aria-label="The bugs">
      {bugs.map((bug, index) => {
        const found = catchOf(bug, cases);
        return (
          <li key={bug.name} data-caught={found !== undefined}>
            <strong>
              Bug {index + 1}: {found ? "caught" : "still hiding"}
            </strong>
            {found && <p>{bug.cause}</p>}
            {found && (
              <p class="wb-small">
                <code>{found.call}</code> {found.did}
              </p>
            )}
            {!found && cases.length >= CASES_BEFORE_HINTS && (
              <details>
                <summary class="wb-small">Where is it hiding?</summary>
                Try <InlineCode source={bug.hint} />
              </details>
            )}
          </li>
        );
      })}
    </ul>
  );
}
