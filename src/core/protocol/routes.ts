/** The classroom's API, under `api/`. Bodies and replies are JSON. The server and the pages are typed from it. */
import type { Change } from "../grading/changes.ts";
import type { Results } from "../grading/results.ts";
import type { HandIn } from "../labs/handIn.ts";
import type { Lab } from "../labs/lab.ts";
import type { SyncReply, SyncRequest } from "../work/record.ts";
import type {
  Account,
  AssignmentSummary,
  ClassDetail,
  ExtensionChanges,
  HandedIn,
  HandInChange,
  Holdings,
  Live,
  Marking,
  OneTimeToken,
  Receipt,
  Slip,
  StudentAssignment,
  StudentWork,
  TokenUse,
  UnplacedExtension,
} from "./shapes.ts";

type Nothing = Record<string, never>;

interface Route<Body = undefined, Reply = Nothing> {
  body: Body;
  reply: Reply;
}
type Get<Reply> = Route<undefined, Reply>;

/** Open to anyone. */
interface Entry {
  "GET me": Get<{ account?: Account }>;
  /** How much the server holds of what a browser once sent: none if the account has gone, and some after a restore. */
  "POST work/look": Route<Pick<SyncRequest, "account" | "since">, { held: "all" | "some" | "none" }>;
  "POST join": Route<{ code: string; name: string; password: string }, Account>;
  /** Staff give no code. */
  "POST sign-in": Route<{ code?: string; name: string; password: string }, Account>;
  "POST sign-out": Route;
  "POST passes/look": Route<{ token: string }, TokenUse>;
  /** Staff who are signed in accept an invitation with the token alone. A new password needs no name. */
  "POST passes/use": Route<{ token: string; name?: string; password?: string }, Account>;
}

interface ForAnyAccount {
  "POST password": Route<{ current: string; password: string }>;
}

interface ForStudents {
  "GET my/assignments": Get<StudentAssignment[]>;
  "GET my/assignments/:assignment": Get<StudentAssignment>;
  /** A Check, for the live grid. The server checks the source again. */
  "POST my/assignments/:assignment/attempts": Route<{ exercise: string; source: string }>;
  /** The page chooses `key`. Sending it again gives the first receipt. */
  "POST my/assignments/:assignment/hand-ins": Route<{ key: string; work: HandIn["work"] }, Receipt>;
  "GET my/assignments/:assignment/hand-ins/:handIn": Get<HandedIn>;
  /** The student's feedback page, once released. */
  "GET my/assignments/:assignment/feedback": Get<{ html: string }>;
  /** Stores the changes, and gives all that changed after `since`, merges included. */
  "POST my/work": Route<SyncRequest, SyncReply>;
}

/** For a class's assistants as well as its instructor. */
interface ForStaff {
  "GET classes/:class": Get<ClassDetail>;
  "PATCH classes/:class/students/:student": Route<{ name?: string; lmsId?: string | null }>;
  "POST classes/:class/students/:student/reset": Route<undefined, Slip>;
  /** A new slip for each student who has no password. It never takes a password away. */
  "POST classes/:class/slips": Route<undefined, { slips: Slip[] }>;
  /** The teacher's copy of the lab. */
  "GET assignments/:assignment": Get<AssignmentSummary & { classId: string; lab: Lab }>;
  "GET assignments/:assignment/live": Get<Live>;
  "GET assignments/:assignment/students/:student": Get<StudentWork>;
  "PATCH assignments/:assignment/students/:student": Route<Marking>;
  "PATCH assignments/:assignment/students/:student/hand-ins": Route<HandInChange>;
  "PATCH assignments/:assignment/extensions": Route<ExtensionChanges, { unplaced: UnplacedExtension[] }>;
  /** A student's key is their id. `waiting` counts hand-ins not yet graded; `changes` are the last regrade's. */
  "GET assignments/:assignment/results": Get<{ results: Results; waiting: number; changes?: Change[] }>;
  /** Changes whenever the results do, so a page need not fetch those to find out. */
  "GET assignments/:assignment/stamp": Get<{ stamp: string }>;
  /** Cheap enough to ask every second. */
  "GET assignments/:assignment/progress": Get<{ handedIn: number; waiting: number }>;
}

interface ForInstructors {
  "POST instructors": Route<undefined, OneTimeToken>;
  "POST classes": Route<{ name: string }, ClassDetail>;
  "PATCH classes/:class": Route<{ name?: string; joinable?: boolean; newCode?: true }, ClassDetail>;
  "GET classes/:class/holdings": Get<Holdings>;
  "GET classes/:class/students/:student/holdings": Get<Holdings>;
  "GET assignments/:assignment/holdings": Get<Holdings>;
  /** The class's name must be given again. */
  "DELETE classes/:class": Route<{ name: string }>;
  /** A zip, and the one reply that is not JSON. */
  "GET classes/:class/export": Get<Blob>;
  "POST classes/:class/assistants": Route<undefined, OneTimeToken>;
  /** The page reads the file. Those who are already in the class are left alone, and listed in `known`. */
  "POST classes/:class/roster": Route<
    { students: { name: string; lmsId?: string }[] },
    { slips: Slip[]; known: string[]; identified: { name: string; lmsId: string }[] }
  >;
  "DELETE classes/:class/members/:member": Route;
  /** `text` is a lab file, and may be the teacher's copy. */
  "POST classes/:class/assignments": Route<{ fileName: string; text: string }, AssignmentSummary>;
  /** A new file must have the same lab id, and starts a regrade. */
  "PATCH assignments/:assignment": Route<
    { released?: boolean; file?: { fileName: string; text: string } },
    AssignmentSummary
  >;
  "DELETE assignments/:assignment": Route;
  "POST assignments/:assignment/regrade": Route;
}

export interface Routes extends Entry, ForAnyAccount, ForStudents, ForStaff, ForInstructors {}
export type RouteName = keyof Routes;

/** The names in a route's path, such as `{ class: string }`. */
export type ParamsOf<Name extends string> = Name extends `${string}:${infer Rest}`
  ? Rest extends `${infer Param}/${infer Tail}`
    ? Record<Param, string> & ParamsOf<Tail>
    : Record<Rest, string>
  : Record<never, string>;
