import { neverCalled } from "../feedback/neverCalled.ts";
import type { Sandbox } from "../sandbox/sandbox.ts";
import { type Outcome, Session } from "../sandbox/session.ts";
import type { Compiled, Helper, Program } from "../sandbox/types.ts";
import type { Checks, Test } from "./api.ts";
import { findStandingPrompt } from "./dialogue.ts";
import { Failure } from "./failure.ts";
import { fingerprintOf } from "./fingerprint.ts";
import { filesQuoted } from "./givenFiles.ts";
import { missingClass, missingFunction } from "./missing.ts";
import { liveReference, type Recording, type Reference, recordedReference } from "./reference.ts";
import { firstFailure, type Report, shareOf, type TestResult, unreadableReport } from "./report.ts";
import { withoutLuck } from "./score/unearned.ts";
import { Subject } from "./subject.ts";
import { Tester } from "./tester.ts";
import { withAllowance } from "./text/reading.ts";

/** What calls are compared with. `wrap` lets the caller keep the solution's results. */
export type ReferenceSource =
  | { kind: "live"; program: Program; wrap(reference: Reference): Reference }
  | { kind: "recorded"; recording: Recording };

/** The judge calls a function or runs a file. Any other kind of exercise must first be compiled to one of those. */
export type Exercise = ({ kind: "function"; functionName: string; isClass?: true } | { kind: "program" }) & {
  id: string;
  helpers: readonly Helper[];
  reference: ReferenceSource;
  checks: Checks;
  /** Stops at the first failure, as it was found. The verdict is the same, but the score and the tests are partial. */
  failFast?: boolean;
  /** Runs the learner's program, for a caller that counts or limits its work. */
  session?: Session;
};

/** Two instances, so that the learner's code never shares memory with the reference. */
export interface Sandboxes {
  learner: Sandbox;
  reference: Sandbox;
}

function runTest(test: Test, tester: Tester, functionName = ""): { result: TestResult; symptom: string } {
  const known = { name: test.name, weight: test.weight ?? 1, ...(test.private && { private: test.private }) };
  try {
    return {
      result: {
        ...known,
        passed: true,
        message: "",
        tried: withAllowance(() => test.run(tester, functionName)),
      },
      symptom: "",
    };
  } catch (error) {
    if (!(error instanceof Failure)) throw error;
    return {
      result: {
        ...known,
        passed: false,
        message: error.message + filesQuoted(error.evidence.replay?.files),
        ...error.evidence,
      },
      symptom: error.symptom,
    };
  }
}

function hasSecrets({ kind, helpers, reference }: Exercise): boolean {
  const files = reference.kind === "live" ? [reference, ...helpers] : helpers;
  return kind === "program" && files.some(({ program }) => program.code.includes("Math.random"));
}

/** Where the solution prints, its tests may well read what is printed. */
function mayReadPrinting({ checks, reference }: Exercise): boolean {
  return (
    checks.readsPrinting || (reference.kind === "live" && reference.program.code.includes("console.log"))
  );
}

/** A pure function of the exercise and the file. It throws only when the checks themselves are at fault. */
export function judge(exercise: Exercise, compiled: Compiled, sandboxes: Sandboxes): Report {
  const { id, helpers, checks, reference: source } = exercise;
  const functionName = exercise.kind === "function" ? exercise.functionName : undefined;
  if (!compiled.ok) return unreadableReport(id, compiled.problem);
  const isClass = exercise.kind === "function" && exercise.isClass;
  const missing = functionName && (isClass ? missingClass : missingFunction)(compiled.program, functionName);
  if (missing) return unreadableReport(id, missing, `The tests can find ${functionName}`);

  const subject = (sandbox: Sandbox, program: Program, session?: Session): Subject =>
    new Subject(session ?? new Session(sandbox, program, helpers), functionName, checks.effort);
  const learner = subject(sandboxes.learner, compiled.program, exercise.session);
  const reference =
    source.kind === "live"
      ? source.wrap(liveReference(subject(sandboxes.reference, source.program)))
      : recordedReference(source.recording);
  const { warmUp } = checks;
  const tester = new Tester(
    learner,
    reference,
    warmUp && findStandingPrompt(learner, warmUp.answers, warmUp.args ?? []),
    exercise.failFast,
  );

  const runs: ReturnType<typeof runTest>[] = [];
  for (const test of checks.tests) {
    learner.forget();
    const run = runTest(test, tester, functionName);
    runs.push(run);
    if (tester.failFast && !run.result.passed) break;
  }
  const tests = withoutLuck(
    runs.map(({ result }) => result),
    learner.sameness,
  );
  const score = shareOf(tests);
  const report: Report = {
    exercise: id,
    verdict: "pass",
    score,
    tests,
    notes: learner.notes(mayReadPrinting(exercise)),
  };
  const first = firstFailure(report);
  if (!first) return report;

  const fingerprint = fingerprintOf(
    // Private tests count only when no other fails, so that a known mistake is still known beside them.
    runs.filter(({ result }) => first.private || !result.private).map(({ symptom }) => symptom),
    hasSecrets(exercise),
  );
  const play = (watch: string[]): Outcome => learner.run([], { chance: { seed: 1 }, watch });
  const cause = functionName || learner.fuelLeft <= 0 ? undefined : neverCalled(compiled.program, play);
  const explained = tests.map((test) => (test === first && cause ? { ...test, cause } : test));
  return { ...report, verdict: "fail", tests: explained, fingerprint };
}
