/** Gradescope's results.json. All of it is text, since Gradescope would otherwise show students' output as HTML. */

import { forStudent, fullMessage, partlyRight } from "../../checks/report.ts";
import { NOTHING_ADDED } from "../../checks/score/unearned.ts";
import type { AnswerForm } from "../../exercises/answer.ts";
import { markOf } from "../marks.ts";
import type { Results, StudentResult, Work } from "../results.ts";
import { shortfallIn, skippedIn } from "../trouble.ts";

interface GradescopeTest {
  name: string;
  number: string;
  score?: number;
  max_score: number;
  status: "passed" | "failed";
  output: string;
  output_format: "text";
  visibility: "visible";
}

export interface GradescopeResults {
  score: number;
  output: string;
  output_format: "text";
  tests: GradescopeTest[];
}

const NOT_A_MARK =
  "This score is not your mark. The autograder itself went wrong, which says nothing about your work. " +
  "Your files are saved. Please ask your instructor to run it again.";

/** Written before anything is checked. Gradescope refuses a result that has no score. */
export const FALLBACK: GradescopeResults = { score: 0, output: NOT_A_MARK, output_format: "text", tests: [] };

function describe(work: Work | undefined, form: AnswerForm | undefined): string {
  if (!work) return "Nothing was handed in for this exercise.";
  // What a check threw may hold a private test's input.
  if (work.report.verdict === "fault") return NOT_A_MARK;
  return [
    ...forStudent(work.report).tests.map((test) =>
      test.passed
        ? `Passed: ${test.name}`
        : `Not yet: ${test.name}${partlyRight(test)}\n${fullMessage(test)}`,
    ),
    ...work.report.notes.filter((note) => note === NOTHING_ADDED),
    ...shortfallIn(work.report, form),
    ...skippedIn(work),
    ...work.typeErrors.map(({ line, message }) => `Types, line ${line}: ${message}`),
    ...work.style.map(({ line, message }) => `Style, line ${line}: ${message}`),
  ].join("\n");
}

export function gradescopeResults({ lab, exercises }: Results, result: StudentResult): GradescopeResults {
  const { points, lateness, penalty, total } = markOf(lab, result);
  const tests = lab.exercises.map(({ id, points: most }, index): GradescopeTest => {
    const work = result.work[id];
    return {
      name: `${exercises[id]?.title ?? id} (${id})`,
      number: String(index + 1),
      score: points[id],
      max_score: most,
      status: work?.report.verdict === "pass" ? "passed" : "failed",
      output: describe(work, exercises[id]?.form),
      output_format: "text",
      visibility: "visible",
    };
  });
  const lines = [
    total === undefined ? NOT_A_MARK : "",
    lateness.kind === "none" ? "" : lateness.text,
    penalty > 0 ? `Points taken off for lateness: ${penalty}` : "",
    ...result.remarks,
  ];
  return { ...FALLBACK, score: total ?? FALLBACK.score, output: lines.filter(Boolean).join("\n"), tests };
}
