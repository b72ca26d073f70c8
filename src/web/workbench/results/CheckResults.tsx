import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { firstFailure, partlyRight, type TestResult } from "../../../core/checks/report.ts";
import { isWorthSearching } from "../../../core/repair/place.ts";
import { href } from "../../ui/href.ts";
import { clipped } from "../console/Lines.tsx";
import { Style } from "../style/Style.tsx";
import { FailureDetail, type Handlers, type OfferedSearch } from "./FailureDetail.tsx";
import { FindingList } from "./FindingList.tsx";
import type { CheckResult } from "./useCheck.ts";
import type { Search } from "./useSearch.ts";

interface Props extends Handlers {
  result: CheckResult;
  /** What the editor holds now. */
  source: string;
  isPractice: boolean;
  /** Absent where "Show me where" is not offered. */
  search?: Search;
}

export function TestName({ test }: { test: TestResult }): JSX.Element {
  return (
    <>
      <span class="wb-mark">{test.passed ? "Right" : test.byLuck ? "Later" : "To fix"}</span>{" "}
      <span>
        {test.name}
        {test.share && <span class="wb-small">{partlyRight(test)}</span>}
      </span>
    </>
  );
}

function PassedTest({ test }: { test: TestResult }): JSX.Element {
  if (!test.tried) {
    return (
      <div class="wb-test">
        <TestName test={test} />
      </div>
    );
  }
  return (
    <details>
      <summary class="wb-test">
        <TestName test={test} />
      </summary>
      <p class="wb-tried">{clipped(test.tried)}</p>
    </details>
  );
}

function FailedTest({
  test,
  isFirst,
  ...handlers
}: Handlers & { test: TestResult; isFirst: boolean; search?: OfferedSearch }): JSX.Element {
  const [isOpen, setOpen] = useState(isFirst);
  return (
    <details open={isOpen} onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary class="wb-test">
        <TestName test={test} />
      </summary>
      {isOpen && <FailureDetail test={test} {...handlers} />}
    </details>
  );
}

export function CheckResults({ result, source, isPractice, search, ...handlers }: Props): JSX.Element {
  const { report, findings } = result;
  const first = firstFailure(report);
  if (report.verdict === "fault") return <p class="wb-results stack">{first?.message}</p>;
  const offered =
    search && result.source === source && isWorthSearching(report) ? { ...search, source } : undefined;

  return (
    <section class="wb-results stack" aria-label="Results" data-stale={result.source !== source}>
      <ul class="wb-tests bare-list">
        {report.tests.map((test) => (
          <li key={test.name} data-passed={test.passed} data-later={test.byLuck}>
            {test.passed ? (
              <PassedTest test={test} />
            ) : (
              <FailedTest
                test={test}
                isFirst={test === first}
                search={test === first ? offered : undefined}
                {...handlers}
              />
            )}
          </li>
        ))}
      </ul>
      {report.notes.map((note) => (
        <p key={note} class="wb-remark">
          {note}
        </p>
      ))}
      <FindingList findings={findings} onLine={handlers.onLine} />
      <Style
        exercise={report.exercise}
        source={result.source}
        isPractice={isPractice}
        hasPassed={report.verdict === "pass"}
        onLine={handlers.onLine}
      />
      {report.verdict === "pass" && (
        <p class="wb-small">
          On a shared computer? <a href={href("/work/")}>Save your work to a file</a> before you leave.
        </p>
      )}
    </section>
  );
}
