import { isText } from "../../../core/base/guards.ts";
import { slugOf } from "../../../core/base/words.ts";
import { answersOf, type Case, turnsOf } from "../../../core/checks/cases/case.ts";
import { INLINE_PREFIX, type InlineExercise } from "../../../core/exercises/inline/exercise.ts";
import type { CaseForm, InlineForm } from "../../../core/work/labFormRow.ts";

const LONGEST_SLUG = 40;

export function nameOf({ title }: InlineForm): string {
  return title.trim() || "Untitled exercise";
}

/** The parts of the form that a recording depends on. When they change, the solution must run again. */
export function inputsOf({ kind, solution, cases }: InlineForm): string {
  return JSON.stringify([kind, solution, cases.map(({ key, call, answers }) => [key, call, answers])]);
}

export function isRecorded(inline: InlineForm): boolean {
  return inline.recordedFor === inputsOf(inline);
}

export function hasResults(inline: InlineForm): boolean {
  return (
    isRecorded(inline) &&
    !inline.problem &&
    inline.cases.length > 0 &&
    inline.cases.every(({ problem }) => !problem)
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
  const inline: InlineForm = {
    ...exercise,
    key: exercise.id,
    kind: exercise.function ? "function" : "program",
    solution: exercise.solution ?? "",
    hints: exercise.hints ?? [],
    cases: exercise.cases.map((one, index) => caseFormOf(one, index, exercise.function)),
  };
  return { ...inline, recordedFor: inputsOf(inline) };
}

export function exerciseOf(inline: InlineForm, id: string): InlineExercise {
  const { title, task, starter, solution, keepsArguments, anyOrder, sameDecimals, withheld } = inline;
  const hints = inline.hints.filter((hint) => hint.trim() !== "");
  return {
    id,
    title,
    task,
    starter,
    cases: inline.cases.map(({ recorded }) => recorded),
    ...(inline.kind === "function" && {
      function: inline.function,
      ...(keepsArguments && { keepsArguments }),
    }),
    ...(anyOrder && { anyOrder }),
    ...(sameDecimals && { sameDecimals }),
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
  return new Map(all.map((inline) => [inline.key, inline.id ?? freeId(inline)]));
}

/** What the teacher must still do before the exercise can join a lab. `checkForm` then applies a lab file's rules. */
export function stillToDo(inline: InlineForm): string[] {
  const missing = [
    !inline.title.trim() && "Give it a title.",
    !inline.task.trim() && "Write its task.",
    !inline.solution.trim() && !(isRecorded(inline) && !inline.problem) && "Write its solution.",
    inline.cases.length === 0 && "Add a case.",
  ].filter(isText);
  if (missing.length > 0) return missing;
  if (!isRecorded(inline)) return ["Wait for its solution to run."];
  if (inline.problem) return [inline.problem.message];
  return inline.cases.flatMap(({ problem }, index) => (problem ? `Case ${index + 1}: ${problem}` : []));
}
