/** What a teacher should know before an exercise goes out, and what must stop a grading. */

import { InputError } from "../../base/inputError.ts";
import { counted } from "../../base/words.ts";
import { type Case, checksResult, checksText, turnsOf } from "../../checks/cases/case.ts";
import { firstFailure } from "../../checks/report.ts";
import { says } from "../../checks/text/quoted.ts";
import { quote } from "../../checks/wording.ts";
import type { Checker } from "../check.ts";
import type { Carrier, InlineExercise } from "./exercise.ts";
import { packOfInline } from "./pack.ts";

export interface Warning {
  kind: "starter-passes" | "solution-fails" | "checks-nothing" | "all-private" | "alike";
  message: string;
  /** The index of the case that it is about. */
  case?: number;
}

function checksNothing(one: Case): boolean {
  return !checksText(one) && !checksResult(one);
}

async function solutionFails(exercise: InlineExercise, check: Checker): Promise<Warning[]> {
  if (exercise.solution === undefined || exercise.cases.length === 0) return [];
  const report = await check(packOfInline(exercise), exercise.solution);
  const failure = firstFailure(report);
  if (!failure) return [];
  // A report lists the public cases first, so this maps a test's index back to its case's.
  const indexes = [false, true].flatMap((isPrivate) =>
    exercise.cases.flatMap((one, index) => (Boolean(one.private) === isPrivate ? index : [])),
  );
  const index = report.tests.length === indexes.length ? indexes[report.tests.indexOf(failure)] : undefined;
  const what =
    report.verdict === "fault"
      ? "could not be checked"
      : `fails ${index === undefined ? "its own cases" : `case ${index + 1}`}`;
  return [{ kind: "solution-fails", message: `The solution ${what}. ${failure.message}`, case: index }];
}

/** Cases whose chosen phrases differ only in what is never read, such as punctuation. */
function alike(cases: readonly Case[]): Warning[] {
  const chosen = cases.map((one) => turnsOf(one).at(-1)?.says?.join(" ") ?? "");
  const marks = (text: string): string => text.replace(/[\p{L}\d\s.,]/gu, "");
  return chosen.flatMap((text, index): Warning[] => {
    const twin = chosen
      .slice(0, index)
      .find(
        (other) => other && text && marks(other) !== marks(text) && says(text, other) && says(other, text),
      );
    if (!twin) return [];
    const message = `${quote(twin)} and ${quote(text)} read the same, since punctuation does not count. If the difference matters, ask for exact lines.`;
    return [{ kind: "alike", message, case: index }];
  });
}

export async function warningsFor(exercise: InlineExercise, check: Checker): Promise<Warning[]> {
  const { cases, starter } = exercise;
  if (cases.length === 0) return [];
  const warnings = [...(await solutionFails(exercise, check)), ...alike(cases)];
  const passed = (await check(packOfInline(exercise), starter)).tests.filter((test) => test.passed).length;
  if (passed > 0) {
    const message =
      passed === cases.length
        ? "The starter already passes every case, so students have nothing to do."
        : `The starter already passes ${passed} of the ${cases.length} cases, so a student who gets one more right earns those marks too.`;
    warnings.push({ kind: "starter-passes", message });
  }
  for (const [index, one] of cases.entries()) {
    const message = `Case ${index + 1} checks no result and no words, so any program that runs to its end passes it.`;
    if (checksNothing(one)) warnings.push({ kind: "checks-nothing", message, case: index });
  }
  if (cases.every((one) => one.private))
    warnings.push({
      kind: "all-private",
      message: "Every case is private, so Check can tell students nothing. Make one public.",
    });
  return warnings;
}

/** Why a lab would give wrong marks: it is the students' copy, or a teacher's that its own solution fails. */
export async function whyUngradable(lab: Carrier, check: Checker, outcome = ""): Promise<string | undefined> {
  for (const exercise of lab.own ?? []) {
    if (exercise.withheld)
      return `This is the students' copy of the lab. It lacks ${counted(exercise.withheld, "private case")} of ${exercise.id}. Grade with the teacher's file.`;
    const [failure] = await solutionFails(exercise, check);
    if (failure) return `${exercise.id}: ${failure.message}${outcome}`;
  }
  return undefined;
}

export async function expectGradable(lab: Carrier & { title: string }, check: Checker): Promise<void> {
  const reason = await whyUngradable(lab, check, " Nothing was graded.");
  if (reason) throw new InputError(`${lab.title}: ${reason}`);
}
