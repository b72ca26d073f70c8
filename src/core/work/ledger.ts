/** The browser's half of syncing with a classroom server: what to send, and what to take from a reply. */
import { quickHash } from "../base/hash.ts";
import type { Records, SyncReply, SyncRequest, WorkRecord } from "./record.ts";

/** Lengths are of the values as JSON. */
export const WORK_LIMITS = {
  keyCharacters: 600,
  requestKeys: 200,
  requestCharacters: 500_000,
  accountKeys: 5000,
  accountCharacters: 4_000_000,
} as const;

/** A key that SQLite and PostgreSQL can both store unchanged. */
export const WORK_KEY = /^[a-z][^\0\p{Surrogate}]*$/u;

/** What a browser knows of the server's copy of its work. */
export interface Ledger {
  /** The browser has seen all that the server stored up to this revision. */
  since: number;
  /** For each key, the server's value that the browser's value was made from. */
  known: Record<string, [revision: number, fingerprint: string]>;
}

export const EMPTY_LEDGER: Ledger = { since: 0, known: {} };

export const fingerprintOf = (value: unknown): string => quickHash(JSON.stringify(value) ?? "");

export function unsentIn(records: Records, { known }: Ledger): WorkRecord[] {
  return Object.entries(records)
    .filter(([key, value]) => fingerprintOf(value) !== known[key]?.[1])
    .map(([key, value]) => ({ key, value, revision: known[key]?.[0] ?? 0 }));
}

/** A key that has gone from the browser is fetched again, never removed from the server. */
export function withoutMissing(ledger: Ledger, records: Records): Ledger {
  const present = Object.entries(ledger.known).filter(([key]) => Object.hasOwn(records, key));
  if (present.length === Object.keys(ledger.known).length) return ledger;
  return { since: 0, known: Object.fromEntries(present) };
}

export function sizeOf({ value }: Pick<WorkRecord, "value">): number {
  return JSON.stringify(value).length;
}

export function canBeSent(change: WorkRecord): boolean {
  return (
    WORK_KEY.test(change.key) &&
    change.key.length <= WORK_LIMITS.keyCharacters &&
    sizeOf(change) <= WORK_LIMITS.requestCharacters
  );
}

/** As many of the changes as one request may hold. */
export function batchOf(changes: readonly WorkRecord[]): WorkRecord[] {
  let remaining: number = WORK_LIMITS.requestCharacters;
  const fitting = changes.filter((change) => {
    if (!canBeSent(change) || sizeOf(change) > remaining) return false;
    remaining -= sizeOf(change);
    return true;
  });
  return fitting.slice(0, WORK_LIMITS.requestKeys);
}

/** What to write after a reply. `records` and `ledger` may have changed since the request was sent. */
export function receive(
  records: Records,
  ledger: Ledger,
  request: Pick<SyncRequest, "since" | "changes">,
  reply: SyncReply,
): { writes: Records; ledger: Ledger } {
  // The server has gone back to a backup, so all must be sent again.
  if (reply.revision < request.since) return { writes: {}, ledger: EMPTY_LEDGER };
  const sent = new Map(request.changes.map(({ key, value }) => [key, fingerprintOf(value)]));
  const known: Ledger["known"] = Object.assign(Object.create(null), ledger.known);
  const writes: Records = {};
  for (const { key, value, revision } of reply.records) {
    const [knownRevision = 0, knownFingerprint] = known[key] ?? [];
    if (revision < knownRevision) continue;
    const [local, remote] = [fingerprintOf(records[key]), fingerprintOf(value)];
    // The server has seen these values. Any other has been typed since, and must not be written over.
    const seenByServer = [knownFingerprint, sent.get(key)];
    if (local !== remote && (!Object.hasOwn(records, key) || seenByServer.includes(local)))
      writes[key] = value;
    const isInSync = local === remote || Object.hasOwn(writes, key) || seenByServer.includes(remote);
    // Out of sync, the old revision tells the server to merge, and the empty fingerprint has the key sent again.
    known[key] = isInSync ? [revision, remote] : [knownRevision, ""];
  }
  const since = request.since <= ledger.since ? Math.max(ledger.since, reply.revision) : ledger.since;
  return { writes, ledger: { since, known } };
}
