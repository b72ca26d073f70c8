import { type Report, shareOf } from "../checks/report.ts";
import { SKIMMED, TOO_MUCH_TO_READ } from "../checks/text/reading.ts";
import type { AnswerForm } from "../exercises/answer.ts";
import { PLAN_RULE } from "../labs/points.ts";
import type { EvaluationSummary } from "./results.ts";

export const TROUBLES = {
  syntax: "It does not compile, so no test could run.",
  size: "It is too long or too deeply nested to run.",
  endless: "It reached the limit on work, and had to be stopped.",
  output: "It reached the limit on printing, and had to be stopped.",
  memory: "It reached the limit on memory, and had to be stopped.",
  skimmed: "It prints very long lines, so some tests read only the start and the end of each one.",
  flood: "It prints too much to read, so some tests gave up and failed.",
  style:
    "Checking this file's style took too much work, and was skipped. Its tests still count, but any marks for style are not earned.",
  "types and style":
    "Checking this file's types and style took too much work, and was skipped. Its tests still count, but any marks for types or style are not earned.",
} as const;

/** What was skipped, in the same words for the student and the teacher. */
export function skippedIn({ skipped }: Pick<EvaluationSummary, "skipped">): string[] {
  return skipped ? [TROUBLES[skipped]] : [];
}

/** Why a plan earns less than its passed tests would suggest, if it does. */
export function shortfallIn({ score, tests }: Report, form: AnswerForm | undefined): string[] {
  return form?.kind === "plan" && score < shareOf(tests) ? [PLAN_RULE] : [];
}

/** Why a file could not be run, run to its end or reviewed, in sentences for the student's row. */
export function troublesIn({ report, skipped }: EvaluationSummary): string[] {
  const kinds = new Set(report.tests.map(({ problem }) => problem?.kind));
  const kind = (["syntax", "size", "endless", "output", "memory"] as const).find((one) => kinds.has(one));
  const found = [
    kind,
    report.notes.includes(SKIMMED) && "skimmed",
    report.tests.some(({ message }) => message.startsWith(TOO_MUCH_TO_READ)) && "flood",
    skipped,
  ] as const;
  return found.flatMap((one) => (one ? TROUBLES[one] : []));
}
