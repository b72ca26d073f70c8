import { globSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { parse } from "yaml";
import { courseSchema, lessonSchema } from "../../src/core/lessons/frontMatter.ts";
import { exercisesIn, parseLesson } from "../../src/core/lessons/parseLesson.ts";
import { readQuestions } from "../../src/node/lessons/questions.ts";
import { ROOT } from "../../src/node/paths.ts";

const filesLike = (pattern) =>
  globSync(`content/courses/${pattern}`, { cwd: ROOT })
    .map((file) => file.replaceAll("\\", "/"))
    .sort();

function checked(schema, yaml, file) {
  try {
    return schema.parse(parse(yaml));
  } catch (cause) {
    throw new Error(`${file}: ${cause.message}`, { cause });
  }
}

function readLesson(file) {
  const text = readFileSync(join(ROOT, file), "utf8");
  const [, course, slug] = /courses\/(.+)\/\d+-(.+)\.mdx$/.exec(file);
  const [, front, body] = /^---\n(.*?)\n---\n(.*)$/s.exec(text);
  const parsed = parseLesson(text, file);
  const data = checked(lessonSchema, front, file);
  const questions = readQuestions(course, slug);
  const exercises = exercisesIn(parsed.tags);
  const practice = [data.extra ?? [], data.stretch ?? []].flat();
  return {
    file,
    course,
    slug,
    path: `/${course}/${slug}/`,
    body,
    data,
    questions,
    exercises,
    practice,
    ...parsed,
  };
}

/** Every course under content/, in the order in which they are taken. */
export const COURSES = filesLike("*/course.yaml")
  .map((file) => {
    const id = file.split("/")[2];
    const data = checked(courseSchema, readFileSync(join(ROOT, file), "utf8"), file);
    return { id, ...data, lessons: filesLike(`${id}/*.mdx`).map(readLesson) };
  })
  .sort((a, b) => a.order - b.order);

export const LESSONS = COURSES.flatMap(({ lessons }) => lessons);

/** The units that everyone takes, each with its lessons. */
export const UNITS = COURSES.flatMap((course) =>
  course.units.map((unit) => ({
    ...unit,
    name: `${course.id}/${unit.id}`,
    lessons: course.lessons.filter(({ data }) => data.unit === unit.id && !data.optional),
  })),
).filter(({ lessons }) => lessons.length > 0);
