/** The database, as both SQLite and PostgreSQL hold it. Times are ISO 8601 text in UTC, and JSON is text. */
import type { Kysely } from "kysely";
import type { StaffRole, TokenUse } from "../../core/protocol/shapes.ts";

type Flag = 0 | 1;

interface Classes {
  id: string;
  name: string;
  code: string;
  joinable: Flag;
  created_at: string;
}

interface Accounts {
  id: string;
  /** Null for staff. */
  class_id: string | null;
  name: string;
  /** The class's id, if any, and the name without case or spacing. It is unique. */
  login: string;
  password_hash: string | null;
  teaches: Flag;
  lms_id: string | null;
  work_revision: number;
  created_at: string;
}

interface Staff {
  class_id: string;
  account_id: string;
  role: StaffRole;
}

interface Sessions {
  token_hash: string;
  account_id: string;
  expires_at: string;
}

interface OneTimeTokens {
  token_hash: string;
  kind: TokenUse["kind"];
  class_id: string | null;
  account_id: string | null;
  expires_at: string;
}

interface Assignments {
  id: string;
  class_id: string;
  /** Unique in the class, since it keys students' drafts. */
  lab_id: string;
  /** The teacher's copy, as a lab file. */
  lab_file: string;
  released: Flag;
  /** It stays when the feedback is withdrawn, since students may have read it. */
  first_released_at: string | null;
  /** A results file, from just before the last regrade. */
  before_regrade: string | null;
  /** When `before_regrade` was taken, if that is known. */
  regraded_at: string | null;
  created_at: string;
}

interface HandIns {
  id: string;
  assignment_id: string;
  /** Whose it is, which the staff may change. It is deleted with this account. */
  account_id: string;
  /** The account that it came from, which may have been deleted since it was moved. */
  sent_by: string;
  set_aside: Flag;
  /** Made from the sender and the page's key, so that a retry makes no second row, and a move never clashes. */
  retry_key: string;
  received_at: string;
  /** `HandIn["work"]`. */
  work: string;
  /** The `workDigests` of `work`. */
  digests: string;
  /** It waits while `graded_round` is below `round`. A regrade raises `round`. */
  round: number;
  graded_round: number;
  /** `Graded`. It stands until a later round replaces it. */
  graded: string | null;
  /** The highest is graded first. */
  priority: number;
  /** How often grading has begun and not ended, which tells of work that kills its grader. */
  starts: number;
}

interface Markings {
  assignment_id: string;
  account_id: string;
  /** `Manual`. */
  manual: string | null;
  /** `OwnExtension[]`: one that was typed, and one from each file or LMS. */
  extensions: string;
  /** The latest of `extensions`. */
  extended_to: string | null;
  /** The hand-in that was chosen to count. It means nothing while that one is moved away or set aside. */
  hand_in_id: string | null;
}

/** A student's latest Check of an exercise. */
interface Attempts {
  assignment_id: string;
  account_id: string;
  exercise: string;
  source: string;
  sent_at: string;
  /** It waits while `checked_count` is below `count`. */
  count: number;
  checked_count: number;
  /** As in `HandIns`. */
  starts: number;
  /** `AttemptOutcome`: the little that the live grid needs of the public tests' report. */
  report: string | null;
  best_score: number;
  /** The count and the time at which the score last rose, or the first Check came. */
  best_count: number;
  best_at: string;
}

/** The keys of a student's saved work. */
interface Records {
  account_id: string;
  key: string;
  value: string;
  revision: number;
  stored_at: string;
}

export interface Tables {
  classes: Classes;
  accounts: Accounts;
  staff: Staff;
  sessions: Sessions;
  passes: OneTimeTokens;
  assignments: Assignments;
  hand_ins: HandIns;
  markings: Markings;
  attempts: Attempts;
  records: Records;
}

/** Without `before_regrade`, which is large. */
export const ASSIGNMENT_COLUMNS = [
  "id",
  "class_id",
  "lab_id",
  "lab_file",
  "released",
  "first_released_at",
  "created_at",
] as const;
export type Assignment = Pick<Assignments, (typeof ASSIGNMENT_COLUMNS)[number]>;

export type Database = Kysely<Tables>;

export function now(): string {
  return new Date().toISOString();
}
