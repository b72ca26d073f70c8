import { isText } from "../../../core/base/guards.ts";
import { slugOf } from "../../../core/base/words.ts";
import { answersOf, type Case, turnsOf } from "../../../core/checks/cases/case.ts";
import { INLINE_PREFIX, type InlineExercise } from "../../../core/exercises/inline/exercise.ts";
import type { CaseForm, InlineForm } from "../../../core/work/labFormRow.ts";

const LONGEST_SLUG = 40;

export function nameOf({ title }: InlineForm): string {
  return title.trim() || "Untitled exercise";
}

/** All that decides what a run of the solution gives. */
export function inputsOf({ kind, solution, cases }: InlineForm): string {
  return JSON.stringify([kind, solution, cases.map(({ key, call, answers }) => [key, call, answers])]);
}

export function isRecorded(own: InlineForm): boolean {
  return own.recordedFor === inputsOf(own);
}

export function hasResults(own: InlineForm): boolean {
  return (
    isRecorded(own) && !own.problem && own.cases.length > 0 && own.cases.every(({ problem }) => !problem)
  );
}

/** The last line break only ends a line, so pressing Enter does not add an empty answer. */
export function answersIn(text: string): string[] {
  return text === "" ? [] : text.replace(/\n$/, "").split("\n");
}

function caseFormOf(recorded: Case, index: number, name: string | undefined): CaseForm {
  const answers = answersOf(recorded);
  return {
    key: String(index),
    call: name ? `${name}(${(recorded.args ?? "[]").trim().slice(1, -1)})` : "",
    answers: answers.join("\n") + (answers.at(-1) === "" ? "\n" : ""),
    choices: turnsOf(recorded),
    recorded,
  };
}

export function inlineFormOf(exercise: InlineExercise): InlineForm {
  const own: InlineForm = {
    ...exercise,
    key: exercise.id,
    kind: exercise.function ? "function" : "program",
    solution: exercise.solution ?? "",
    hints: exercise.hints ?? [],
    cases: exercise.cases.map((one, index) => caseFormOf(one, index, exercise.function)),
  };
  return { ...own, recordedFor: inputsOf(own) };
}

export function exerciseOf(own: InlineForm, id: string): InlineExercise {
  const { title, task, starter, solution, keepsArguments, withheld } = own;
  const hints = own.hints.filter((hint) => hint.trim() !== "");
  return {
    id,
    title,
    task,
    starter,
    cases: own.cases.map(({ recorded }) => recorded),
    ...(own.kind === "function" && { function: own.function, ...(keepsArguments && { keepsArguments }) }),
    ...(hints.length > 0 && { hints }),
    ...(solution ? { solution } : withheld && { withheld }),
  };
}

/** Each exercise's id, by its key. */
export function idsOf(all: readonly InlineForm[]): Map<string, string> {
  const taken = new Set(all.map(({ id }) => id));
  function freeId({ title }: InlineForm): string {
    const plain = title.normalize("NFD").replace(/[^ -~]/g, "");
    const base = INLINE_PREFIX + (slugOf(plain, LONGEST_SLUG) || "exercise");
    let id = base;
    for (let number = 2; taken.has(id); number++) id = `${base}-${number}`;
    taken.add(id);
    return id;
  }
  return new Map(all.map((own) => [own.key, own.id ?? freeId(own)]));
}

/** What keeps an exercise out of a lab. The rules of a lab file come after these. */
export function stillToDo(own: InlineForm): string[] {
  const missing = [
    !own.title.trim() && "Give it a title.",
    !own.task.trim() && "Write its task.",
    !own.solution.trim() && !(isRecorded(own) && !own.problem) && "Write its solution.",
    own.cases.length === 0 && "Add a case.",
  ].filter(isText);
  if (missing.length > 0) return missing;
  if (!isRecorded(own)) return ["Wait for its solution to run."];
  if (own.problem) return [own.problem.message];
  return own.cases.flatMap(({ problem }, index) => (problem ? `Case ${index + 1}: ${problem}` : []));
}
