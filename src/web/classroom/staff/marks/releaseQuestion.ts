import { counted, listed } from "../../../../core/base/words.ts";
import { questionsOn } from "../../../../core/grading/manualMarks.ts";
import { faultsIn } from "../../../../core/grading/reports/lists.ts";
import { byName } from "../../../../core/grading/reports/wording.ts";
import type { Results } from "../../../../core/grading/results.ts";

const MOST_NAMED = 10;

function named(names: readonly string[]): string {
  const rest = names.length - MOST_NAMED;
  return listed(rest > 1 ? [...names.slice(0, MOST_NAMED), counted(rest, "other")] : names);
}

/** All that the instructor should know before students see their marks. */
export function releaseQuestion(results: Results, isPastDeadline: boolean): string {
  const unmarked = faultsIn(results).length;
  const inQuestion = byName(results.students.filter((row) => questionsOn(results.lab, row).length > 0));
  const sentences = [
    "Each student will see their own mark, your comment and their failed tests.",
    inQuestion.length > 0 &&
      `${named(inQuestion.map(({ student }) => student.name))} will see no total until you confirm their manual marks.`,
    unmarked > 0 && `There is no total yet for ${counted(unmarked, "student")}.`,
    `${isPastDeadline ? "The deadline has passed, but students" : "Students"} can still hand in, and will see the new mark.`,
    "Such a hand-in gets a remark on its row.",
    "Release feedback?",
  ];
  return sentences.filter(Boolean).join(" ");
}
