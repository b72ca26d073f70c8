/**
 * What goes back to one student. It never uses the row's remarks, which are for the instructor and may name
 * other students.
 */
import { dialogueText, forStudent, fullMessage, partlyRight, type TestResult } from "../../checks/report.ts";
import { type AnswerForm, nounOf } from "../../exercises/answer.ts";
import type { Lab, LabExercise } from "../../labs/lab.ts";
import { howMarked } from "../../labs/points.ts";
import { laterDeadline } from "../extensionList.ts";
import { isMissing, type Mark, markOf } from "../marks.ts";
import type { Results, StudentResult, Work } from "../results.ts";
import { shortfallIn, skippedIn } from "../trouble.ts";
import { type Html, html, listing, page, withCode } from "./html.ts";
import { markedValues } from "./markedValues.ts";
import { pointsText, titleOf, wallTime } from "./wording.ts";

export function markText(points: number | undefined, most: number): string {
  return points === undefined ? "not marked yet" : `${pointsText(points)} out of ${pointsText(most)}`;
}

function headingOf(results: Results, mark: Mark, { id, points }: LabExercise): string {
  return `${titleOf(results, id).replace(/(?<![?!])$/, ":")} ${markText(mark.points[id], points)}`;
}

function aboutTotal(
  lab: Lab,
  result: StudentResult,
  { lateness, penalty, earned, total, lack }: Mark,
): string[] {
  const extendedTo = laterDeadline(lab, result.extendedTo);
  const lines = extendedTo ? [`Your deadline was extended to ${wallTime(extendedTo)}.`] : [];
  if (lateness.kind === "late") lines.push(lateness.text.replace(/\.?$/, "."));
  if (result.arrival.kind === "none") lines.push("There is no hand-in to mark.");
  if (lack === "to confirm") lines.push("Your instructor has yet to confirm this mark.");
  else if (result.manual.total !== undefined) lines.push("Your instructor set this total.");
  else if (penalty > 0 && total !== undefined)
    lines.push(
      `Your work earned ${pointsText(earned)}, and lateness took off ${pointsText(earned - total)}.`,
    );
  return lines;
}

function aboutExercise({ work, manual, waiting }: StudentResult, mark: Mark, id: string): string {
  const report = work[id]?.report;
  const set =
    manual.points[id] === undefined || mark.points[id] === undefined ? "" : " Your instructor set this mark.";
  if (!report) return `No work that could be read was found for this exercise.${set}`;
  if (waiting) return `It has not been graded yet.${set}`;
  if (report.verdict === "fault")
    return `The checker itself went wrong. That says nothing about your work.${set}`;
  return `Tests passed: ${report.tests.filter((test) => test.passed).length} of ${report.tests.length}.${set}`;
}

export function testsOf(work: Work | undefined): TestResult[] {
  return work && work.report.verdict !== "fault" ? work.report.tests : [];
}

function testsForStudent(work: Work | undefined): TestResult[] {
  return testsOf(work && { ...work, report: forStudent(work.report) });
}

function isRepeat(test: TestResult, tests: readonly TestResult[]): boolean {
  return tests.find(({ message }) => message === test.message) !== test;
}

function adviceOn(work: Work | undefined, form: AnswerForm | undefined): string[] {
  if (!work) return [];
  const said = work.report.tests[0]?.problem?.message;
  return [
    ...work.report.notes,
    ...shortfallIn(work.report, form),
    ...skippedIn(work),
    ...work.typeErrors
      .filter(({ message }) => message !== said)
      .map(({ line, message }) => `Type error on line ${line}: ${message}`),
    ...work.style.map(({ line, message }) => `Style on line ${line}: ${message}`),
  ];
}

/** A student who has handed in nothing has no mark, and must not read that each exercise earned 0. */
function exercisesToShow({ lab }: Results, result: StudentResult): LabExercise[] {
  return isMissing(result) ? [] : lab.exercises;
}

/** Plain text, for an LMS's comment box. */
export function feedbackText(results: Results, result: StudentResult): string {
  const mark = markOf(results.lab, result);
  const exercises = exercisesToShow(results, result).map((exercise) => {
    const { id } = exercise;
    const tests = testsForStudent(result.work[id]);
    const failures = tests
      .filter((test) => !test.passed && !test.byLuck && !isRepeat(test, tests))
      .map((test) => `Not yet: ${test.name}${partlyRight(test)}\n${fullMessage(test)}`);
    const details = [...failures, ...adviceOn(result.work[id], results.exercises[id]?.form)].map(
      (one) => `- ${one.replaceAll("\n", "\n  ")}`,
    );
    const heading = `${headingOf(results, mark, exercise)}. ${aboutExercise(result, mark, id)}`;
    return [heading, ...details].join("\n");
  });
  const total = [
    `${results.lab.title}: ${markText(mark.total, mark.outOf)}.`,
    ...aboutTotal(results.lab, result, mark),
  ].join(" ");
  return [total, result.manual.comment.trim(), ...exercises].filter(Boolean).join("\n\n");
}

function testItem(test: TestResult, _index: number, tests: readonly TestResult[]): Html {
  const { name, passed, message, cause, dialogue } = test;
  if (passed) return html`<li><b class="pass">Passed:</b> ${name}</li>`;
  const talked = dialogue?.some(({ kind }) => kind === "answer");
  const details = isRepeat(test, tests)
    ? html`<p class="muted">As above.</p>`
    : html`<p class="said">${message}</p>${cause && html`<p><b>A likely cause:</b> ${cause}</p>`}${markedValues(test)}
${dialogue && talked && html`<pre>${dialogueText(dialogue)}</pre>`}`;
  return html`<li><b class="fail">Not yet:</b> ${name}${partlyRight(test)}${details}</li>`;
}

function list(items: readonly (string | Html)[]): Html | false {
  return (
    items.length > 0 &&
    html`<ul>${items.map((item) => (typeof item === "string" ? html`<li>${withCode(item)}</li>` : item))}</ul>`
  );
}

function section(results: Results, result: StudentResult, mark: Mark, exercise: LabExercise): Html {
  const { id } = exercise;
  const work = result.work[id];
  const tests = testsForStudent(work);
  const form = results.exercises[id]?.form;
  const advice = adviceOn(work, form);
  const lines = tests.flatMap(({ line }) => line ?? []);
  return html`<section class="card" id="${id}">
<h2>${headingOf(results, mark, exercise)}</h2>
<p>${aboutExercise(result, mark, id)}</p>
${list(tests.map(testItem))}
${advice.length > 0 && html`<h3>Worth a look</h3>${list(advice)}`}
${work && html`<h3>Your ${nounOf(form)}</h3>${listing(work.source, lines, form)}`}
</section>`;
}

/** A page that stands alone. */
export function feedbackPage(results: Results, result: StudentResult): string {
  const { lab } = results;
  const { student, manual } = result;
  const mark = markOf(lab, result);
  const forms = lab.exercises.map(({ id }) => results.exercises[id]?.form);
  return page(
    `${lab.title}: feedback for ${student.name}`,
    html`<h1>${lab.title}</h1>
<p class="muted">Feedback for <bdi>${student.name}</bdi></p>
<p class="total">Total: ${isMissing(result) ? "no mark" : markText(mark.total, mark.outOf)}</p>
${aboutTotal(lab, result, mark).map((line) => html`<p>${line}</p>`)}
${manual.comment.trim() && html`<section class="card"><h2>From your instructor</h2><p class="said">${manual.comment}</p></section>`}
${exercisesToShow(results, result).map((exercise) => section(results, result, mark, exercise))}
<h2>How marks are worked out</h2>
${list(howMarked(lab, forms))}`,
  );
}
