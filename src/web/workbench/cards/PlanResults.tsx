import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { firstFailure, type TestResult } from "../../../core/checks/report.ts";
import { Button } from "../../ui/Button.tsx";
import { TestName } from "../results/CheckResults.tsx";
import { Facts } from "../results/FailureDetail.tsx";
import type { CheckResult } from "../results/useCheck.ts";
import { Story } from "./Story.tsx";

interface Props {
  result: CheckResult;
  /** What the outliner holds now. */
  source: string;
  onWatch(test: TestResult): void;
  /** Given a line of the plan's text. */
  onStep(line: number): void;
}

function Failure({ test, result, source, onWatch, onStep }: Props & { test: TestResult }): JSX.Element {
  const { message, line, replay } = test;
  const isCurrent = result.source === source;
  return (
    <div class="wb-failure">
      <Story message={message} />
      <div class="wb-replays">
        {replay && (
          <Button onClick={() => onWatch(test)}>
            {isCurrent ? "Watch that game" : "Watch it with the new plan"}
          </Button>
        )}
        {line !== undefined && isCurrent && (
          <Button isQuiet onClick={() => onStep(line)}>
            Go to the step
          </Button>
        )}
      </div>
      <Facts test={test} />
    </div>
  );
}

/** What a check found in a plan. One failure is shown, and the rest are folded away. */
export function PlanResults(props: Props): JSX.Element | null {
  const [isOpen, setOpen] = useState(true);
  const { report, source } = props.result;
  const first = firstFailure(report);
  if (report.verdict === "fault") return <p class="wb-results stack">{first?.message}</p>;
  if (!first && report.notes.length === 0) return null;
  return (
    <>
      <p class="cards-fold">
        <button type="button" class="wb-link" aria-expanded={isOpen} onClick={() => setOpen(!isOpen)}>
          {isOpen ? "Hide this, to see the cards" : "Show the results"}
        </button>
      </p>
      <section
        class="wb-results stack"
        aria-label="Results"
        hidden={!isOpen}
        data-stale={source !== props.source}
      >
        {report.notes.map((note) => (
          <p key={note} class="wb-remark">
            {note}
          </p>
        ))}
        {first && <Failure test={first} {...props} />}
        {first && report.tests.length > 1 && (
          <details>
            <summary class="wb-small">All {report.tests.length} tests</summary>
            <ul class="wb-tests bare-list">
              {report.tests.map((test) => (
                <li key={test.name} data-passed={test.passed} data-later={test.byLuck}>
                  <div class="wb-test">
                    <TestName test={test} />
                  </div>
                  {!test.passed && !test.byLuck && test.message !== first?.message && (
                    <Failure test={test} {...props} />
                  )}
                </li>
              ))}
            </ul>
          </details>
        )}
      </section>
    </>
  );
}
