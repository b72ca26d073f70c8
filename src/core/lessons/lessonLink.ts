/** The little that a browser needs in order to link to a lesson and tell whether it is done. */
export interface LessonLink {
  /** Without the base path, as in `/guess/the-plan/`. */
  path: string;
  title: string;
  exercises: string[];
  /** What it set in the first release, if it has gained an exercise since. Whoever finished it then is still done. */
  formerly?: string[];
  /** It is no lesson, but the quiz that is saved under this name. */
  quiz?: string;
}

/** The `id` of an exercise's element on a page: `guess-hint` for `guess/hint`. */
export function anchorOf(exercise: string): string {
  return exercise.replaceAll("/", "-");
}
