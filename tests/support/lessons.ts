import { globSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { exercisesIn, parseLesson } from "../../src/core/lessons/parseLesson.ts";
import { ROOT } from "../../src/node/paths.ts";

/** Every lesson under content/, each course's in order. */
export const LESSONS = globSync("content/courses/*/*.mdx", { cwd: ROOT })
  .map((file) => file.replaceAll("\\", "/"))
  .sort()
  .map((file) => {
    const parsed = parseLesson(readFileSync(join(ROOT, file), "utf8"), file);
    const path = file.replace(/^content\/courses(\/.+\/)\d+-(.+)\.mdx$/, "$1$2/");
    const exercises = exercisesIn(parsed.tags);
    return { file, path, exercises, ...parsed };
  });
