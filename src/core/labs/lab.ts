import type { InlineExercise } from "../exercises/inline/exercise.ts";

export const LAB_VERSION = 1;

export interface LabExercise {
  id: string;
  points: number;
}

export interface LatePolicy {
  /** The share of the earned mark that is lost for each calendar day in the lab's zone, from 0 to 100. */
  percentPerDay: number;
  /** Work that is more days late than this earns 0. */
  mostDays?: number;
  graceMinutes: number;
}

/** A lab file, checked and with its defaults filled in. It is plain data. */
export interface Lab {
  version: typeof LAB_VERSION;
  /** Keys students' drafts and hand-ins. It comes from the title when the file gives none. */
  id: string;
  title: string;
  /** Markdown, and untrusted: a lab can arrive in a link. */
  instructions: string;
  /** Lessons to read first, such as `wheel/one-function`. */
  lessons: string[];
  exercises: LabExercise[];
  /** The percentage of each exercise's marks that is for style, and for having no type errors. */
  style: number;
  types: number;
  /** A local time, as `2026-11-03T23:59`, in an IANA zone. */
  due?: { at: string; zone: string };
  late?: LatePolicy;
  hints: boolean;
  /** The lab's inline exercises, which `exercises` lists by id. They may hold secrets: see `studentCopy`. */
  own?: InlineExercise[];
}

/** One student's later deadline, in the lab's zone. These are the instructor's alone. */
export interface Extension {
  /** An LMS id, a username, an e-mail address or a full name. */
  student: string;
  at: string;
}
