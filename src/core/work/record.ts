export const WORK_FORMAT = "stepwise-work";
export const WORK_VERSION = 1;

/** Saved work, by key. */
export type Records = Record<string, unknown>;

/** Stands for a record that an Undo has taken back, since no key leaves an account. It fits no row's schema. */
export const TAKEN_BACK = false;

export const isPresent = (value: unknown): boolean => (value ?? TAKEN_BACK) !== TAKEN_BACK;

export const isSame = (one: unknown, other: unknown): boolean =>
  JSON.stringify(one) === JSON.stringify(other);

/** The records that pass a test. */
export function recordsWhere(records: Records, test: (key: string, value: unknown) => boolean): Records {
  return Object.fromEntries(Object.entries(records).filter(([key, value]) => test(key, value)));
}

/** A file of saved work, as a browser and a class's export both write it. */
export function workFileText(records: Records, savedAt: string, gradings?: readonly unknown[]): string {
  return JSON.stringify({ format: WORK_FORMAT, version: WORK_VERSION, savedAt, records, gradings }, null, 1);
}

/** One key of the browser's saved work. */
export interface WorkRecord {
  key: string;
  value: unknown;
  /** The account's revision at which the server stored it. In a change, the one that it was made from, or 0. */
  revision: number;
}

export interface Dated {
  value: unknown;
  /** When it was written, by the holder's clock. */
  at: number;
}

/** A value that a change is merged into. */
export interface Held extends Dated {
  revision: number;
}

/** The time now, in ms, for the sender of some changes and for the holder that merges them. */
export interface Clocks {
  sender: number;
  holder: number;
}

export interface SyncRequest {
  account: string;
  since: number;
  /** The sender's clock, in ms. */
  now?: number;
  changes: WorkRecord[];
}

export interface SyncReply {
  revision: number;
  records: WorkRecord[];
}
