/** What checking one file and checking a lab share. */

import { fullMessage, type TestResult, unreadableReport } from "../../core/checks/report.ts";
import type { Pack } from "../../core/exercises/pack.ts";
import { reportAlone } from "../../core/grading/evaluate.ts";
import { parsePlan } from "../../core/plans/cards/source.ts";
import { MAX_STEPS } from "../../core/plans/plan.ts";
import { numbered } from "../../core/plans/steps.ts";
import type { JobResult, Submit } from "../../node/pool/pool.ts";
import { EXIT } from "../shared/exit.ts";
import type { Source } from "../shared/source.ts";

export const HEADLINES = { pass: "Passed", fail: "Not yet", fault: "Fault" };
export const EXIT_CODES = { pass: EXIT.success, fail: EXIT.notPassed, fault: EXIT.fault };

/** What `--json` prints for one file. */
export function asData(file: string, result: JobResult, withPlaces = false): object {
  const { report, typeErrors, warnings, style, skipped, places = [] } = result;
  return {
    file,
    exercise: report.exercise,
    verdict: report.verdict,
    score: report.score,
    tests: report.tests.map((test) => ({
      name: test.name,
      passed: test.passed,
      share: test.share,
      message: fullMessage(test),
      private: test.private,
    })),
    notes: report.notes,
    typeErrors: typeErrors.map(({ line, message }) => ({ line, message })),
    warnings: warnings.map(({ line, message }) => ({ line, message })),
    style,
    skipped,
    places: withPlaces ? places : undefined,
  };
}

export async function evaluateSource(
  submit: Submit,
  pack: Pack,
  source: Source,
  locate = false,
): Promise<JobResult> {
  if ("text" in source) return submit({ pack, source: source.text, review: true, locate });
  const name = pack.kind === "plan" ? "The plan can be read" : undefined;
  return reportAlone(unreadableReport(pack.id, source.problem, name));
}

/** A failure in words. A plan's file may have no step numbers, or old ones, so it says where the step is. */
export function failureText(test: TestResult, pack: Pack, source: Source): string {
  const steps = pack.kind === "plan" && "text" in source ? parsePlan(source.text, pack.deck.sentence) : [];
  const step = numbered(steps.slice(0, MAX_STEPS)).find(({ line }) => line === test.line);
  const place = step ? `\nStep ${step.number} is on line ${step.line} of the file.` : "";
  return fullMessage({ ...test, message: test.message + place });
}
