/** Never change a migration that has been released: add another. */
import { type Kysely, sql } from "kysely";

const ACCOUNT = "references accounts (id) on delete cascade";
const CLASS = "references classes (id) on delete cascade";
const ASSIGNMENT = "references assignments (id) on delete cascade";

const STATEMENTS = [
  `create table classes (
    id text not null primary key, name text not null, code text not null unique,
    joinable integer not null, created_at text not null)`,
  `create table accounts (
    id text not null primary key, class_id text ${CLASS}, name text not null, login text not null unique,
    password_hash text, teaches integer not null, lms_id text, work_revision integer not null,
    created_at text not null)`,
  "create index accounts_by_class on accounts (class_id)",
  `create table staff (
    class_id text not null ${CLASS}, account_id text not null ${ACCOUNT}, role text not null,
    primary key (account_id, class_id))`,
  `create table sessions (
    token_hash text not null primary key, account_id text not null ${ACCOUNT}, expires_at text not null)`,
  "create index sessions_by_account on sessions (account_id)",
  `create table passes (
    token_hash text not null primary key, kind text not null, class_id text ${CLASS},
    account_id text ${ACCOUNT}, expires_at text not null)`,
  "create index passes_by_account on passes (account_id)",
  `create table assignments (
    id text not null primary key, class_id text not null ${CLASS}, lab_id text not null,
    lab_file text not null, released integer not null, before_regrade text, created_at text not null,
    unique (class_id, lab_id))`,
  `create table hand_ins (
    id text not null primary key, assignment_id text not null ${ASSIGNMENT},
    account_id text not null ${ACCOUNT}, retry_key text not null, received_at text not null,
    round integer not null, graded_round integer not null, priority integer not null,
    starts integer not null, work text not null, graded text,
    unique (assignment_id, account_id, retry_key))`,
  "create index hand_ins_by_account on hand_ins (account_id)",
  "create index hand_ins_waiting on hand_ins (priority desc, received_at) where graded_round < round",
  `create table markings (
    assignment_id text not null ${ASSIGNMENT}, account_id text not null ${ACCOUNT},
    manual text, extended_to text, hand_in_id text, marked_hand_in_id text,
    primary key (assignment_id, account_id))`,
  "create index markings_by_account on markings (account_id)",
  `create table attempts (
    assignment_id text not null ${ASSIGNMENT}, account_id text not null ${ACCOUNT}, exercise text not null,
    sent_at text not null, count integer not null, checked_count integer not null,
    best_score double precision not null, best_count integer not null, best_at text not null,
    starts integer not null, report text, source text not null,
    primary key (assignment_id, account_id, exercise))`,
  "create index attempts_by_account on attempts (account_id)",
  "create index attempts_waiting on attempts (sent_at) where checked_count < count",
  `create table records (
    account_id text not null ${ACCOUNT}, key text not null, revision integer not null,
    stored_at text not null, value text not null,
    primary key (account_id, key))`,
  // On PostgreSQL, rate-limiter-flexible counts wrong passwords here, for all the servers.
  "create table guesses (key varchar(255) primary key, points integer not null default 0, expire bigint)",
];

export async function up(db: Kysely<unknown>): Promise<void> {
  for (const statement of STATEMENTS) await sql.raw(statement).execute(db);
}
