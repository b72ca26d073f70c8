import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { firstFailure, markedName, partlyRight, type TestResult } from "../../../../core/checks/report.ts";
import { type AnswerForm, nounOf } from "../../../../core/exercises/answer.ts";
import { testsOf } from "../../../../core/grading/reports/feedback.ts";
import type { Work } from "../../../../core/grading/results.ts";
import { shortfallIn, skippedIn } from "../../../../core/grading/trouble.ts";
import { Fold } from "../../../ui/Fold.tsx";
import { clipped } from "../../../workbench/console/Lines.tsx";
import { type GoToLine, LineLink } from "../../../workbench/LineLink.tsx";
import { Facts } from "../../../workbench/results/FailureDetail.tsx";
import { LinkedMessage } from "../../../workbench/results/LinkedMessage.tsx";
import { NumberedCode } from "../NumberedCode.tsx";
import "../../../workbench/console/console.css";
import "../../../workbench/results/results.css";

function FailedTest({ test, onLine }: { test: TestResult; onLine: GoToLine }): JSX.Element {
  return (
    <div class="wb-failure">
      <p>
        <LinkedMessage message={clipped(test.message)} line={test.line} onLine={onLine} />
      </p>
      <Facts test={test} />
    </div>
  );
}

/** One file, and all that was found out about it. */
export function WorkView({ work, form }: { work: Work; form?: AnswerForm }): JSX.Element {
  const { report, source, file } = work;
  const tests = testsOf(work);
  const failed = tests.filter((test) => !test.passed);
  const passed = tests.filter((test) => test.passed);
  const code = useRef<HTMLDivElement>(null);
  const goTo = (line: number): void =>
    code.current?.querySelector<HTMLElement>(`[data-line="${line}"]`)?.focus();
  const advice: [string, { line?: number; message: string }[]][] = [
    ["Type errors", work.typeErrors],
    ["Style", work.style],
    [
      "Notes",
      [...skippedIn(work), ...report.notes, ...shortfallIn(report, form)].map((message) => ({ message })),
    ],
  ];

  return (
    <div class="graded-columns">
      <div ref={code}>
        <h4>
          Their {nounOf(form)} <bdi class="lab-small">{file}</bdi>
        </h4>
        <NumberedCode
          label={`The student's ${nounOf(form)}`}
          form={form}
          source={source}
          marked={failed.flatMap(({ line }) => line ?? [])}
          meaning="A test fails here"
        />
      </div>
      <div>
        {report.verdict === "fault" ? (
          <>
            <h4>Not checked</h4>
            <p>Stepwise itself failed on this file, so it has no score. Grade again, or enter a mark.</p>
            <p class="lab-small">{report.tests[0]?.message}</p>
          </>
        ) : (
          <h4>
            Tests passed: {passed.length} of {tests.length}
          </h4>
        )}
        {failed.map((test) => (
          <Fold
            key={test.name}
            startsOpen={test === firstFailure(report)}
            summary={[
              <strong key="verdict" class="lab-problem">
                Not yet:
              </strong>,
              " ",
              markedName(test) + partlyRight(test),
            ]}
            // A plan's messages name their own steps.
            contents={() => (
              <FailedTest test={form?.kind === "plan" ? { ...test, line: undefined } : test} onLine={goTo} />
            )}
          />
        ))}
        {passed.length > 0 && (
          <Fold
            summary="The tests that pass"
            contents={() => (
              <ul>
                {passed.map(markedName).map((name) => (
                  <li key={name}>{name}</li>
                ))}
              </ul>
            )}
          />
        )}
        {advice
          .filter(([, items]) => items.length > 0)
          .map(([title, items]) => (
            <div key={title}>
              <h4>{title}</h4>
              <ul>
                {items.map(({ line, message }, index) => (
                  <li key={index}>
                    <LineLink line={line} onLine={goTo} />
                    {clipped(message)}
                  </li>
                ))}
              </ul>
            </div>
          ))}
      </div>
    </div>
  );
}
