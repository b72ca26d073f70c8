import type { z } from "zod";
import type { labSchema } from "./labSchema.ts";

export const LAB_VERSION = 1;

/** A lab file, checked and with its defaults filled in. It is plain data. */
export interface Lab extends z.output<typeof labSchema> {
  version: typeof LAB_VERSION;
  /** Keys students' drafts and hand-ins. It comes from the title when the file gives none. */
  id: string;
}

export type LabExercise = Lab["exercises"][number];
export type LatePolicy = NonNullable<Lab["late"]>;

/** One student's later deadline, in the lab's zone. These are the instructor's alone. */
export interface Extension {
  /** An LMS id, a username, an e-mail address or a full name. */
  student: string;
  at: string;
  /** The key of the one row that it is for, when the instructor chose the student from a list. */
  key?: string;
  /** The file or the LMS that it came from. Absent when it was typed. */
  from?: string;
}
