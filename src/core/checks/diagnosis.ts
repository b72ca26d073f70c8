/** Names the cause of a failure, but only from code that is in the program. Otherwise it says nothing. */
import type { Compile } from "../sandbox/types.ts";
import type { Test } from "./api.ts";
import { type KnownMistake, knownCause } from "./causes/known.ts";
import { confirmedSlip } from "./causes/slips/confirm.ts";
import { readSource } from "./causes/source.ts";
import { type Exercise, judge, type Sandboxes } from "./judge.ts";
import { firstFailure, type Report } from "./report.ts";

export interface Inquiry {
  exercise: Exercise;
  mistakes: readonly KnownMistake[];
  /** The helpers that return something. */
  givers: readonly string[];
  compile: Compile;
  sandboxes: Sandboxes;
}

/** Whether this code passes the test that failed first, and all that passed. */
async function cures(
  code: string,
  report: Report,
  { exercise, compile, sandboxes }: Inquiry,
): Promise<boolean> {
  const compiled = await compile(code);
  const passes = (tests: Test[]): boolean =>
    judge({ ...exercise, checks: { ...exercise.checks, tests }, failFast: true }, compiled, sandboxes)
      .verdict === "pass";
  const { tests } = exercise.checks;
  const failed = tests.filter((_, index) => report.tests[index] === firstFailure(report));
  try {
    return (
      // A test of the program's structure is not among the exercise's own, and no slip explains it.
      failed.length > 0 && passes(failed) && passes(tests.filter((_, index) => report.tests[index]?.passed))
    );
  } catch {
    // Checks that throw on code which the learner never wrote must not cost the learner a verdict.
    return false;
  }
}

/** The report of `text`, with a cause on its first failure if one can be shown to hold. */
export async function diagnosed(report: Report, text: string, inquiry: Inquiry): Promise<Report> {
  const first = firstFailure(report);
  const source = first && !first.cause && report.fingerprint ? readSource(text) : undefined;
  if (!source || !report.fingerprint) return report;
  const { exercise, mistakes, givers } = inquiry;
  const functionName = exercise.kind === "function" ? exercise.functionName : undefined;
  const cause =
    knownCause(source, report.fingerprint, mistakes) ??
    (await confirmedSlip(source, { functionName, givers }, (code) => cures(code, report, inquiry)));
  if (!cause) return report;
  return { ...report, tests: report.tests.map((test) => (test === first ? { ...test, cause } : test)) };
}
