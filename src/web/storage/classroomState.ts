/** What the browser stores about its saved work and the classroom. None of it is in a file, or is ever sent. */
import type { Account, StudentAssignment } from "../../core/protocol/shapes.ts";
import type { Ledger } from "../../core/work/ledger.ts";
import type { Records } from "../../core/work/record.ts";

const PREFIX = "stepwise:classroom:v1:";

export type Student = Extract<Account, { kind: "student" }>;

/** What belongs to the owner of the saved work, besides the work. */
export interface OwnerState {
  ledger: Ledger;
  /** The list as last seen, so that a lab opens with no connection. */
  assignments: StudentAssignment[];
  /** By assignment, the key of a hand-in that has no receipt yet. */
  handIns: Record<string, { key: string; work: string }>;
  /** By assignment and exercise, the latest Check that has not been sent. */
  checks: Record<string, Record<string, string>>;
}

/** A student whose session here has ended. Their work is under `aside:` and their id. */
export interface Away {
  student: Student;
  state: Partial<OwnerState>;
  /** All of their work is kept until the server says that it has what was sent. Then only what it lacks is kept. */
  account: "unknown" | "exists" | "removed";
  /** Somebody else has used the browser since. */
  isPast?: true;
}

/** What opening a file has changed, for Undo. */
export interface Opening {
  fileName: string;
  at: number;
  /** `before` is absent for a new key. `after` is a fingerprint. */
  changes: { key: string; before?: unknown; after: string }[];
}

interface ClassroomState extends OwnerState {
  /** Whose the saved work is. With no owner, it is nobody's until it is claimed. */
  owner: Student;
  /** The latest is first. */
  away: Away[];
  opening: Opening;
  /** The server has yet to hear of a sign-out. */
  leaving: true;
  /** Work that is set aside until its owner is back, by an account's id or `guest`. */
  [aside: `aside:${string}`]: Records;
}

/** What the browser would not store. It lasts as long as the page. */
const inPage = new Map<string, unknown>();

export function readState<Name extends keyof ClassroomState>(name: Name): ClassroomState[Name] | undefined {
  if (inPage.has(name)) return inPage.get(name) as ClassroomState[Name];
  try {
    return JSON.parse(localStorage.getItem(PREFIX + name) ?? "null") ?? undefined;
  } catch {
    return undefined;
  }
}

export function writeStateInPage<Name extends keyof ClassroomState>(
  name: Name,
  value: ClassroomState[Name],
): void {
  inPage.set(name, value);
}

/** Gives whether the value will outlast the page. */
export function writeState<Name extends keyof ClassroomState>(
  name: Name,
  value: ClassroomState[Name],
): boolean {
  try {
    localStorage.setItem(PREFIX + name, JSON.stringify(value));
    inPage.delete(name);
  } catch {
    writeStateInPage(name, value);
  }
  return !inPage.has(name);
}

export function removeState(...names: (keyof ClassroomState)[]): void {
  for (const name of names) {
    inPage.delete(name);
    try {
      localStorage.removeItem(PREFIX + name);
    } catch {
      // Storage is blocked, so it holds nothing.
    }
  }
}
