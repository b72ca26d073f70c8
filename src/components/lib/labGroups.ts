import type { Lab } from "../../core/labs/lab.ts";
import { loadLabs } from "../../node/labs.ts";
import { allCourses } from "./catalogue.ts";

interface LabGroups {
  /** Those that no unit names. */
  general: Lab[];
  byCourse: { title: string; labs: Lab[] }[];
}

/** Throws if a unit names a lab that does not exist. */
export async function labGroups(): Promise<LabGroups> {
  const [courses, all] = await Promise.all([allCourses(), loadLabs()]);
  const byCourse = courses.map(({ id, title, units }) => ({
    title,
    labs: units.flatMap(({ lab }) => {
      const found = all.filter((one) => one.id === lab);
      if (lab && found.length === 0)
        throw new Error(`content/courses/${id}/course.yaml: there is no lab "${lab}".`);
      return found;
    }),
  }));
  return {
    general: all.filter((lab) => !byCourse.some(({ labs }) => labs.includes(lab))),
    byCourse: byCourse.filter(({ labs }) => labs.length > 0),
  };
}
