export type Lms = "canvas" | "moodle" | "blackboard" | "brightspace";

/** A file that was dropped, or found in a folder. It is read only when needed, since there may be thousands. */
export interface InputFile {
  /** With `/` between folders. */
  path: string;
  size: number;
  read(): Promise<Uint8Array>;
}

export interface Student {
  /** Unique within one grading, and the same in the next. */
  key: string;
  name: string;
  lms?: Lms;
  /** Canvas's user id, Moodle's participant id, Blackboard's username, or the first number in Brightspace's name. */
  lmsId?: string;
  /** The name that the student typed into their hand-in. */
  typedName?: string;
}

/** What the LMS, or the classroom server, says about when work came in. Nothing inside a hand-in is believed. */
export type Arrival =
  | { kind: "unknown" }
  /** Nothing came in. Only the classroom server, which knows the whole class, says so. */
  | { kind: "none" }
  /** Canvas says only whether it was late. */
  | { kind: "flag"; late: boolean }
  /** A wall-clock time, as `2026-11-03T21:15:00`, taken to be in the lab's zone. `instant` is exact, in UTC. */
  | { kind: "time"; at: string; instant?: string };

export interface SubmittedSource {
  /** The file that it came from. */
  file: string;
  source: string;
  /** The pack that the student worked against, if their hand-in says. */
  packHash?: string;
}

/** All that one student handed in. */
export interface Submission {
  student: Student;
  arrival: Arrival;
  /** By exercise id. */
  sources: Record<string, SubmittedSource>;
  /** What the instructor should know: a file that is empty, corrupt or unused, a namesake, an earlier attempt. */
  remarks: string[];
}
