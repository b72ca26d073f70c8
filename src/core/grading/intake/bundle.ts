import type { Arrival, InputFile, Student } from "../submission.ts";

export interface Upload {
  /** Its path is the part that the student chose. */
  file: InputFile;
  arrival: Arrival;
  /** Greater for a later upload, where the LMS numbers them. */
  order: number;
}

/** One student's files, not yet read. */
export interface Bundle {
  student: Student;
  /** A `stand-in`, such as a file's name, gives way to the name in a hand-in. A `hidden` one stays anonymous. */
  nameIs: "real" | "username" | "stand-in" | "hidden";
  /** As in `Submission`. */
  sender?: string;
  /** Used when the student has no uploads. */
  arrival: Arrival;
  uploads: Upload[];
}
