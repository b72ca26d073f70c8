/** What the classroom server and its pages send each other. A time is the server's, in ISO 8601 and UTC. */

import type { ManualEdit } from "../grading/manualEdit.ts";
import type { Manual } from "../grading/results.ts";
import type { HandIn } from "../labs/handIn.ts";
import type { Extension, Lab } from "../labs/lab.ts";

export type StaffRole = "instructor" | "assistant";

export interface ClassName {
  id: string;
  name: string;
}

export type Account =
  /** A student's account belongs to one class, and is deleted with it. */
  | { kind: "student"; id: string; name: string; class: ClassName & { code: string } }
  /** Whoever `teaches` may create classes and invite other instructors. */
  | {
      kind: "staff";
      id: string;
      name: string;
      teaches: boolean;
      classes: (ClassName & { role: StaffRole })[];
    };

/** A secret that works once, to make an account, to join a class's staff, or to choose a new password. */
export interface OneTimeToken {
  token: string;
  expiresAt: string;
}

export type TokenUse =
  | { kind: "instructor" }
  | { kind: "assistant"; className: string }
  | { kind: "password"; name: string; className?: string };

/** What a student is handed after a roster's import or a reset. The token is short enough to type. */
export interface Slip extends OneTimeToken {
  name: string;
}

export interface Member {
  id: string;
  name: string;
  role: StaffRole | "student";
  /** The student's id in the LMS, which a gradebook is matched by. */
  lmsId?: string;
  /** False from an import or a reset until they choose a password. */
  hasPassword: boolean;
}

export interface AssignmentSummary {
  id: string;
  labId: string;
  title: string;
  dueAt?: string;
  /** Whether students can see their marks and feedback. */
  released: boolean;
}

export interface ClassDetail extends ClassName {
  /** Students give it to sign in, and to join while the class is `joinable`. */
  code: string;
  joinable: boolean;
  role: StaffRole;
  members: Member[];
  assignments: (AssignmentSummary & { handedIn: number })[];
}

/** What the server holds of a class, a student or an assignment, and would delete with it. */
export interface Holdings {
  students: number;
  /** Students with code or progress that they have saved to the class. */
  savedWork: number;
  handIns: number;
  /** Each of these counts once for a student in a lab. */
  manualMarks: number;
  comments: number;
  extensions: number;
}

export interface Receipt {
  id: string;
  receivedAt: string;
  exercises: string[];
  /** Such as "On time" or "1 day late", by when the work first came. Empty for a lab with no deadline. */
  lateness: string;
  graded: boolean;
  /** Whether this is the hand-in that is marked: the latest, unless the instructor chose another. */
  counts: boolean;
  /** The same work had already come at this time, and counts from then. */
  firstReceivedAt?: string;
  /** The exercises that are marked from this hand-in, since the one that counts lacks them. */
  countsFor?: string[];
  /** The staff have moved it between this student and another. One that is "away" is not marked for this student. */
  moved?: "here" | "away";
  /** The staff have set it aside, so it is not marked. */
  isSetAside?: true;
}

export interface HandedIn extends Receipt {
  work: HandIn["work"];
}

/** A hand-in as the staff see it. */
export interface ReviewedHandIn extends HandedIn {
  /** What it would earn if it counted, with no manual mark. The total is absent while it waits, or has a fault. */
  automatic: { total?: number; outOf: number };
  /** The student that it was moved from or to, unless their account has been deleted. */
  other?: { id: string; name: string };
}

/** An assignment as one student has it. `dueAt` takes in their extension. */
export interface StudentAssignment extends AssignmentSummary {
  /** The students' copy. */
  lab: Lab;
  /** Absent unless it is after the lab's deadline. */
  extendedTo?: string;
  /** What a receipt would say if they handed in now. Absent unless that is late. */
  latenessNow?: string;
  /** Newest first. */
  receipts: Receipt[];
  /** Once released, if there is work or a manual mark. The total is absent while it waits, has a fault or is in question. */
  mark?: { total?: number; outOf: number };
  /** Once released, if there is a comment to read, and no work or mark. */
  hasOnlyComment?: true;
}

/**
 * A student who has not passed is stuck after this many Checks, or minutes, with no rise in their score. One who has
 * never pressed Check is stuck this many minutes after their last edit. After a hand-in, only a new Check makes them so.
 */
export const STUCK_AFTER = { checks: 4, minutes: 10 } as const;

export interface LiveCell {
  state: "passed" | "trying" | "stuck";
  /** Checks since the score last rose. */
  tries: number;
  /** The latest Check or edit. */
  activeAt: string;
  /** What the latest Check told the student. */
  mistake?: string;
  /** It has no verdict under the present tests yet. */
  isWaiting?: true;
}

export interface Live {
  now: string;
  /** An exercise that is not started has no cell. */
  students: { id: string; name: string; cells: Record<string, LiveCell>; handedInAt?: string }[];
  /** Among those who have not passed, commonest first. */
  mistakes: { exercise: string; text: string; students: string[] }[];
}

/** One student's code for a lab, for the staff. */
export interface StudentWork {
  /** By exercise id: the editor's text as last sent, and the failure at the latest Check. */
  drafts: Record<string, { source: string; at: string; mistake?: string }>;
  /** Newest first. */
  handIns: ReviewedHandIn[];
  /** Their latest extension, even if it is not after the lab's deadline. */
  extendedTo?: string;
}

export interface Marking {
  /** A mark that this changes is for the present lab and work. */
  manual?: Omit<Manual, "givenFor">;
  /** In place of `manual`, to change some boxes and leave the rest. */
  edit?: ManualEdit;
  /** A local time in the lab's zone, in place of any later extension. Null takes them all away. */
  extendedTo?: string | null;
  /** The receipt that counts. Null goes back to the latest. */
  handIn?: string | null;
}

/** A move is put back by moving the hand-in to the student who sent it. */
export interface HandInChange {
  /** Receipts' ids. By default, all of the student's for this lab. */
  handIns?: string[];
  /** The id of another student of the class. */
  to?: string;
  isSetAside?: boolean;
}

/** Each names its student by `key`, or else by name or LMS id. A new date with the same `from` replaces the old one. */
export interface ExtensionChanges {
  add?: Extension[];
  remove?: Extension[];
}

/** An extension that was not given, with the names of the students that it `fits`: none, or several. */
export interface UnplacedExtension {
  student: string;
  fits: string[];
}

/** The body of every reply that is not a 2xx. The message is for the user. */
export interface Refusal {
  error: string;
}
