import type { LessonLink } from "../../components/progress/lessonLink.ts";
import type { Lab } from "../../labs/lab.ts";
import { howMarked } from "../../labs/marks.ts";
import { dueInstant } from "../../labs/time.ts";
import type { Pack } from "../../packs/pack.ts";
import { type ExerciseView, viewOf } from "../exerciseView.ts";
import { instructionsHtml } from "./instructions.ts";

export interface Task extends ExerciseView {
  points: number;
  taskHtml: string;
  packHash: string;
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
  tasks: Task[];
}

export function labViewOf(
  lab: Lab,
  packs: ReadonlyMap<string, Pack>,
  lessons: readonly LessonLink[],
): LabView {
  return {
    lab,
    instructionsHtml: instructionsHtml(lab.instructions),
    howMarked: howMarked(lab),
    dueAt: dueInstant(lab),
    lessons: lab.lessons.map((id) => lessons.find(({ path }) => path === `/${id}/`) ?? { title: id }),
    tasks: lab.exercises.map(({ id, points }) => {
      const pack = packs.get(id);
      if (!pack) throw new Error(`This site does not have the exercise ${id}.`);
      return { ...viewOf(pack), points, taskHtml: pack.taskHtml, packHash: pack.hash };
    }),
  };
}
