/** What the classroom server and its pages send each other. A time is the server's, in ISO 8601 and UTC. */

import type { ManualEdit } from "../grading/manualEdit.ts";
import type { Manual } from "../grading/results.ts";
import type { HandIn } from "../labs/handIn.ts";
import type { Lab } from "../labs/lab.ts";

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
  /** Such as "On time" or "1 day late". Empty for a lab with no deadline. */
  lateness: string;
  graded: boolean;
  /** Whether this is the hand-in that is marked: the latest, unless the instructor chose another. */
  counts: boolean;
}

export interface HandedIn extends Receipt {
  work: HandIn["work"];
}

/** An assignment as one student has it. `dueAt` takes in their extension. */
export interface StudentAssignment extends AssignmentSummary {
  /** The students' copy. */
  lab: Lab;
  extendedTo?: string;
  /** What a receipt would say if they handed in now. Absent unless that is late. */
  latenessNow?: string;
  /** Newest first. */
  receipts: Receipt[];
  /** Once released, if there is work or a manual mark. The total is absent while it waits, or has a fault. */
  mark?: { total?: number; outOf: number };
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
  handIns: HandedIn[];
  extendedTo?: string;
}

export interface Marking {
  manual?: Manual;
  /** In place of `manual`, to change some boxes and leave the rest. */
  edit?: ManualEdit;
  /** A local time in the lab's zone. Null takes the extension away. */
  extendedTo?: string | null;
  /** The receipt that counts. Null goes back to the latest. */
  handIn?: string | null;
}

/** The body of every reply that is not a 2xx. The message is for the user. */
export interface Refusal {
  error: string;
}
