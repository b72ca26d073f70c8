import { answerFormOf } from "../../core/exercises/answer.ts";
import { studentLab } from "../../core/exercises/inline/exercise.ts";
import type { Choices } from "../../web/teach/assign/choices.ts";
import { allCourses } from "./catalogue.ts";
import { exerciseGroups } from "./exerciseGroups.ts";
import { labGroups } from "./labGroups.ts";

export async function builderChoices(): Promise<Choices> {
  const [groups, courses, labs] = await Promise.all([exerciseGroups(), allCourses(), labGroups()]);
  return {
    labs: labs.general.map(studentLab),
    unitLabs: labs.byCourse.map((group) => ({ ...group, labs: group.labs.map(studentLab) })),
    exercises: groups.map(({ title, packs }) => ({
      title,
      items: packs.map((pack) => ({ id: pack.id, title: pack.title, form: answerFormOf(pack) })),
    })),
    lessons: courses.map(({ id, title, lessons }) => ({
      title,
      items: lessons.map(({ slug, link }) => ({ id: `${id}/${slug}`, title: link.title })),
    })),
  };
}
