import { z } from "zod";

const lms = z.enum(["canvas", "moodle", "blackboard", "brightspace"]);
export type Lms = z.output<typeof lms>;

/** A file that was dropped, or found in a folder. It is read only when needed, since there may be thousands. */
export interface InputFile {
  /** With `/` between folders. */
  path: string;
  size: number;
  read(): Promise<Uint8Array>;
}

export const studentSchema = z.object({
  /** Unique within one grading, and the same in the next. */
  key: z.string(),
  name: z.string(),
  lms: lms.optional(),
  /** Canvas's user id, Moodle's participant id, Blackboard's username, or the first number in Brightspace's name. */
  lmsId: z.string().optional(),
  /** The name that the student typed into their hand-in. */
  typedName: z.string().optional(),
  /** The LMS hides who this is, so no name of theirs or of their files is kept. */
  anonymous: z.literal(true).optional(),
  /** For a Moodle group, its members' participant ids, once a worksheet has given them. It then has no `lmsId`. */
  members: z.array(z.string()).optional(),
});
export type Student = z.output<typeof studentSchema>;

export const localTime = z.iso
  .datetime({ local: true })
  .refine((time) => !time.endsWith("Z"), "Expected a local time");

/** What the LMS, or the classroom server, says about when work came in. Nothing inside a hand-in is believed. */
export const arrivalSchema = z.discriminatedUnion("kind", [
  z.object({ kind: z.literal("unknown") }),
  // Nothing came in. Only the classroom server, which knows the whole class, says so.
  z.object({ kind: z.literal("none") }),
  // Canvas says only whether it was late.
  z.object({ kind: z.literal("flag"), late: z.boolean() }),
  // A wall-clock time, as `2026-11-03T21:15:00`, taken to be in the lab's zone. `instant` is exact, in UTC.
  z.object({ kind: z.literal("time"), at: localTime, instant: z.iso.datetime().optional() }),
]);
export type Arrival = z.output<typeof arrivalSchema>;

export interface SubmittedSource {
  /** The file that it came from. */
  file: string;
  source: string;
  /** The pack that the student worked against, if their hand-in says. */
  packHash?: string;
}

/** What was read of one attempt. */
export interface SubmittedAttempt {
  arrival: Arrival;
  /** Sorts after that of the same sender's earlier attempts, where the LMS gives a time or a serial number. */
  rank?: string;
  /** By exercise id. */
  sources: Record<string, SubmittedSource>;
  /** Code that the lab has no exercise for at present, by exercise id or else by file. */
  unchecked?: Record<string, SubmittedSource>;
  /** What the instructor should know, such as a file that is empty, corrupt or unused. */
  remarks: string[];
}

/** All that one student handed in: their latest attempt, and any before it. */
export interface Submission extends SubmittedAttempt {
  student: Student;
  /** Who sent it, as far as the files say, where that is not the key. Namesakes with no id have the same sender. */
  sender?: string;
  /** Oldest first. */
  earlier?: SubmittedAttempt[];
}
