import { defined } from "../../core/base/defined.ts";
import { safeHtml } from "../../core/base/markdown.ts";
import { type AnswerForm, answerFormOf } from "../../core/exercises/answer.ts";
import { studentLab } from "../../core/exercises/inline/exercise.ts";
import { withInlinePacks } from "../../core/exercises/inline/pack.ts";
import { draftIdOf, type Pack } from "../../core/exercises/pack.ts";
import { dueInstant } from "../../core/labs/deadline.ts";
import type { Lab } from "../../core/labs/lab.ts";
import { howMarked } from "../../core/labs/points.ts";
import type { LessonLink } from "../../core/lessons/lessonLink.ts";
import { type ExerciseView, exerciseViewOf } from "../workbench/exerciseView.ts";

export interface LabTask extends ExerciseView {
  points: number;
  taskHtml: string;
  packHash: string;
  form?: AnswerForm;
  /** A design and its game have the same. */
  draftId: string;
}

/** All that a lab's page shows. It is made by the build for a shipped lab, and in the browser for a link. */
export interface LabView {
  lab: Lab;
  instructionsHtml: string;
  howMarked: string[];
  /** Milliseconds since 1970. */
  dueAt?: number;
  /** A lesson that this site does not have has no link. */
  lessons: { title: string; path?: string }[];
  tasks: LabTask[];
  /** The packs of the inline exercises, for which the site has no files. */
  inlinePacks: Pack[];
}

/** The view holds no solution and no private case, even if it is made from the teacher's copy of the lab. */
export function labViewOf(
  given: Lab,
  sitePacks: ReadonlyMap<string, Pack>,
  lessons: readonly LessonLink[],
): LabView {
  const lab = studentLab(given);
  const packs = withInlinePacks(lab, sitePacks);
  const tasks = lab.exercises.map(({ id, points }): LabTask => {
    const pack = packs.get(id);
    if (!pack) throw new Error(`This site does not have the exercise ${id}.`);
    const { taskHtml, hash: packHash } = pack;
    return {
      ...exerciseViewOf(pack),
      points,
      taskHtml,
      packHash,
      form: answerFormOf(pack),
      draftId: draftIdOf(pack),
    };
  });
  return {
    lab,
    inlinePacks: lab.own?.map(({ id }) => defined(packs.get(id), `the pack of ${id}`)) ?? [],
    instructionsHtml: safeHtml(lab.instructions),
    howMarked: howMarked(
      lab,
      tasks.map(({ form }) => form),
    ),
    dueAt: dueInstant(lab),
    lessons: lab.lessons.map((id) => lessons.find(({ path }) => path === `/${id}/`) ?? { title: id }),
    tasks,
  };
}
