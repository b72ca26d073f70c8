import { type CollectionEntry, getCollection } from "astro:content";
import { readFileSync } from "node:fs";
import type { SolvedPack } from "../../core/exercises/pack.ts";
import { checkActivityIds } from "../../core/lessons/activities.ts";
import type { LessonLink } from "../../core/lessons/lessonLink.ts";
import { exercisesIn, parseLesson, type Tag } from "../../core/lessons/parseLesson.ts";
import { checkReferences, packNamed } from "../../core/lessons/references.ts";
import { checkSameGame, readPlan } from "../../node/plans.ts";
import { allPacks } from "./packs.ts";

export interface Lesson {
  slug: string;
  link: LessonLink;
  entry: CollectionEntry<"lessons">;
  tags: Tag[];
}

export interface Course {
  id: string;
  path: string;
  title: string;
  summary: string;
  game?: SolvedPack;
  hasPlan: boolean;
  lessons: Lesson[];
}

type StepsByCourse = ReadonlyMap<string, readonly string[]>;

const LESSON_FILE = /^([^/]+)\/\d+-([a-z0-9-]+)\.mdx$/;

function readLesson(entry: Lesson["entry"], packs: Map<string, SolvedPack>, steps: StepsByCourse): Lesson {
  const file = `content/courses/${entry.id}`;
  const [, course, slug] = LESSON_FILE.exec(entry.id) ?? [];
  if (!course || !slug) throw new Error(`${file}: name a lesson's file like 03-read-a-guess.mdx.`);
  if (!steps.has(course)) throw new Error(`${file}: its folder has no course.yaml.`);

  // From the file, since the entry's body has lost the front matter's lines.
  const parsed = parseLesson(readFileSync(entry.filePath ?? file, "utf8"), file);
  checkReferences({ ...parsed, file, course, steps: entry.data.steps }, packs, steps);
  const exercises = exercisesIn(parsed.tags);
  return {
    slug,
    entry,
    tags: parsed.tags,
    link: { path: `/${course}/${slug}/`, title: entry.data.title, exercises },
  };
}

function checkDistinct(lessons: readonly Lesson[]): void {
  for (const lesson of lessons) {
    const first = lessons.find(({ link }) => link.path === lesson.link.path);
    if (first === lesson) continue;
    throw new Error(
      `content/courses/${lesson.entry.id}: ${first?.entry.id} already has the address ${lesson.link.path}.`,
    );
  }
}

async function readCourses(): Promise<Course[]> {
  const [courses, entries, packs] = await Promise.all([
    getCollection("courses"),
    getCollection("lessons"),
    allPacks(),
  ]);
  const steps = new Map<string, string[]>();
  for (const { id, data } of courses) {
    const plan = readPlan(id, packs);
    checkSameGame(id, data.game, plan);
    steps.set(id, plan?.steps.map(({ number }) => number) ?? []);
  }
  const lessons = entries
    .toSorted((a, b) => a.id.localeCompare(b.id, "en", { numeric: true }))
    .map((entry) => readLesson(entry, packs, steps));
  checkDistinct(lessons);
  const lessonsOf = (course: string): Lesson[] =>
    lessons.filter(({ entry }) => entry.id.startsWith(`${course}/`));
  for (const { id } of courses) checkActivityIds(lessonsOf(id).flatMap(({ tags }) => tags));

  return courses
    .toSorted((a, b) => a.data.order - b.data.order)
    .map(({ id, data }) => ({
      id,
      path: `/${id}/`,
      title: data.title,
      summary: data.summary,
      game: data.game ? packNamed(packs, data.game, `content/courses/${id}/course.yaml`) : undefined,
      hasPlan: Boolean(steps.get(id)?.length),
      lessons: lessonsOf(id),
    }));
}

let catalogue: Promise<Course[]> | undefined;

/** The courses and their lessons, in order, with every reference checked. */
export function allCourses(): Promise<Course[]> {
  // The development server must see each edit.
  if (!catalogue || import.meta.env.DEV) catalogue = readCourses();
  return catalogue;
}

export function linksOf(course: Course): LessonLink[] {
  return course.lessons.map((lesson) => lesson.link);
}

/** The lessons that everyone takes, which make up a course's progress. */
export function requiredLessons(course: Course): LessonLink[] {
  return course.lessons.flatMap(({ entry, link }) => (entry.data.optional ? [] : link));
}
