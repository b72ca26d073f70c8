/** What is right by luck, or was right in the starter, earns nothing. */
import { earnedBy, type Report, type TestResult } from "../report.ts";
import type { Sameness } from "./sameness.ts";

export function withoutLuck(tests: TestResult[], { description, constant }: Sameness): TestResult[] {
  const failed = tests.filter((test) => !test.passed);
  if (description === undefined || failed.length === 0) return tests;
  // A private case must not change what a student is told of public text.
  const sparesPublic = constant === undefined && failed.every((test) => test.private);
  const message = `${description} That happens to suit this test, but luck does not count.`;
  return tests.map(({ share: _, ...test }) =>
    test.passed && (test.private || !sparesPublic)
      ? { ...test, passed: false, message, tried: undefined, byLuck: true }
      : test,
  );
}

export const NOTHING_ADDED =
  "The starting code gets this much right already. Your work starts to count when it gets something more right.";

/** A starter to repair is mostly right. Work scores 0 until it does better than the starter in some test. */
export function beyondStarter(report: Report, starter: Report): Report {
  if (starter.score === 0) return report;
  const given = starter.tests.map(earnedBy);
  const hasAdded = report.tests.some((test, index) => earnedBy(test) > (given[index] ?? 0));
  return hasAdded ? report : { ...report, score: 0, notes: [NOTHING_ADDED, ...report.notes] };
}
