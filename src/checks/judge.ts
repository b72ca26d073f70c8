import type { Sandbox } from "../sandbox/sandbox.ts";
import { Session } from "../sandbox/session.ts";
import type { Compiled, Helper, Program } from "../sandbox/types.ts";
import type { Checks, Test } from "./api.ts";
import { findStandingPrompt } from "./dialogue.ts";
import { Failure } from "./failure.ts";
import { missingFunction } from "./missing.ts";
import { type Report, type TestResult, unreadableReport } from "./report.ts";
import { Subject } from "./subject.ts";
import { Tester } from "./tester.ts";

export interface Exercise {
  id: string;
  functionName?: string;
  helpers: readonly Helper[];
  reference: Program;
  checks: Checks;
}

/** Two instances, so that the learner's code never shares memory with the reference. */
export interface Sandboxes {
  learner: Sandbox;
  reference: Sandbox;
}

function runTest(test: Test, tester: Tester, functionName = ""): TestResult {
  const { name, weight = 1 } = test;
  try {
    return { name, passed: true, weight, message: "", tried: test.run(tester, functionName) };
  } catch (error) {
    if (!(error instanceof Failure)) throw error;
    return { name, passed: false, weight, message: error.message, ...error.evidence };
  }
}

/** A function that always does the same thing is right now and then by luck. That earns nothing. */
function withoutLuck(tests: TestResult[], { functionName, constantResult }: Subject): TestResult[] {
  if (constantResult === undefined || tests.every((test) => test.passed)) return tests;
  const always = constantResult === "undefined" ? "does nothing yet" : `always returns ${constantResult}`;
  const message = `${functionName} ${always}. That happens to suit this test, so it will count once the function does its job.`;
  return tests.map((test) =>
    test.passed ? { name: test.name, passed: false, weight: test.weight, message, byLuck: true } : test,
  );
}

/** A pure function of the exercise and the file. It throws only when the checks themselves are at fault. */
export function judge(exercise: Exercise, compiled: Compiled, sandboxes: Sandboxes): Report {
  const { id, functionName, helpers, checks } = exercise;
  if (!compiled.ok) return unreadableReport(id, compiled.problem);
  const missing = functionName && missingFunction(compiled.program, functionName);
  if (missing) return unreadableReport(id, missing, `The tests can find ${functionName}`);

  const subject = (sandbox: Sandbox, program: Program): Subject =>
    new Subject(new Session(sandbox, program, helpers), functionName, checks.effort);
  const learner = subject(sandboxes.learner, compiled.program);
  const reference = subject(sandboxes.reference, exercise.reference);
  const { warmUp } = checks;
  const tester = new Tester(
    learner,
    reference,
    warmUp && findStandingPrompt(learner, warmUp.answers, warmUp.args ?? []),
  );

  const results = checks.tests.map((test) => {
    learner.forget();
    return runTest(test, tester, functionName);
  });
  const tests = withoutLuck(results, learner);
  const weightOf = (some: TestResult[]): number => some.reduce((sum, test) => sum + test.weight, 0);
  const score = weightOf(tests.filter((test) => test.passed)) / weightOf(tests);
  return { exercise: id, verdict: score === 1 ? "pass" : "fail", score, tests, notes: learner.notes() };
}
