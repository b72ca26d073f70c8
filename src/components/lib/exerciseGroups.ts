import { defined } from "../../core/base/defined.ts";
import type { Pack } from "../../core/exercises/pack.ts";
import { allCourses, practiceOf } from "./catalogue.ts";
import { allPacks } from "./packs.ts";

/** Every exercise, course by course in the order taught, and then those that no lesson uses. */
export async function exerciseGroups(): Promise<{ title: string; packs: Pack[] }[]> {
  const [courses, packs] = await Promise.all([allCourses(), allPacks()]);
  const taught = courses.map((course) => ({
    title: course.title,
    ids: [...new Set(course.lessons.flatMap((lesson) => [...lesson.link.exercises, ...practiceOf(lesson)]))],
  }));
  const others = [...packs.keys()].filter((id) => !taught.some(({ ids }) => ids.includes(id)));
  return [...taught, { title: "More practice", ids: others }]
    .filter(({ ids }) => ids.length > 0)
    .map(({ title, ids }) => ({
      title,
      packs: ids.map((id) => defined(packs.get(id), `the exercise ${id}`)),
    }));
}
