/** Sends this browser's changes to the server, and fetches those of other computers. */

import { batch, signal } from "@preact/signals";
import pLimit from "p-limit";
import {
  batchOf,
  canBeSent,
  EMPTY_LEDGER,
  type Ledger,
  receive,
  withoutMissing,
} from "../../../core/work/ledger.ts";
import type { Records, WorkRecord } from "../../../core/work/record.ts";
import { isKeyOf, ROWS } from "../../../core/work/table.ts";
import { versionsIn } from "../../../core/work/versions.ts";
import { readState, writeState, writeStateInPage } from "../../storage/classroomState.ts";
import { storageTrouble, write } from "../../storage/store.ts";
import { apiAddress, CallError, call, NoAnswer } from "../api/call.ts";
import { personalWork, unsentWork } from "./personalWork.ts";

export type SyncState = "saving" | "saved" | "waiting" | "failing" | "ended" | "full";

export const syncState = signal<SyncState>("saving");
/** Since the page loaded, the server has merged a draft from here with one from elsewhere. */
export const hasMerged = signal(false);

const STATES: Record<number, SyncState> = {
  401: "ended",
  403: "ended",
  409: "ended",
  400: "full",
  413: "full",
};
/** A browser sends no more than 64 kB for a page that has gone. */
const MOST_KEEPALIVE_CHARACTERS = 20_000;

function saveLedger(ledger: Ledger): void {
  // While some work is in this page alone, a stored ledger would tell the next page that the browser has it.
  if (storageTrouble.peek()) writeStateInPage("ledger", ledger);
  else writeState("ledger", ledger);
}

function bringsMerge(before: Records, writes: Records): boolean {
  return Object.entries(writes).some(([key, history]) => {
    // To a browser that had nothing of this draft, a merge is old news.
    if (!isKeyOf(ROWS.history, key) || !(key.replace(ROWS.history.key, ROWS.draft.key) in before))
      return false;
    const seen = new Set(versionsIn(before[key]).map(({ source, merged }) => merged && source));
    return versionsIn(history).some(({ source, merged }) => merged && !seen.has(source));
  });
}

/** Gives false if the server has gone back to a backup. */
async function send(account: string, changes: WorkRecord[]): Promise<boolean> {
  const request = { account, since: readState("ledger")?.since ?? 0, now: Date.now(), changes };
  const reply = await call("POST my/work", {}, request);
  if (readState("owner")?.id !== account) throw new CallError("You have signed out.", 401);
  const before = personalWork();
  const { writes, ledger } = receive(before, readState("ledger") ?? EMPTY_LEDGER, request, reply);
  batch(() => {
    for (const [key, value] of Object.entries(writes)) write(key, value);
    saveLedger(ledger);
    if (bringsMerge(before, writes)) hasMerged.value = true;
  });
  return reply.revision >= request.since;
}

async function sendAll(account: string, mustFetch: boolean): Promise<SyncState> {
  if (readState("owner")?.id !== account) return "ended";
  const ledger = readState("ledger") ?? EMPTY_LEDGER;
  const trimmed = withoutMissing(ledger, personalWork());
  if (trimmed !== ledger) saveLedger(trimmed);

  // Each key is sent once, or the loop would last as long as the student types.
  const sent = new Set<string>();
  for (let isDue = mustFetch || trimmed.since === 0; ; ) {
    const unsent = unsentWork();
    const changes = batchOf(unsent.filter(({ key }) => !sent.has(key)));
    if (changes.length === 0 && !isDue) {
      if (!unsent.every(canBeSent)) return "full";
      return unsent.length > 0 ? "saving" : "saved";
    }
    isDue = !(await send(account, changes));
    if (isDue) sent.clear();
    else for (const { key } of changes) sent.add(key);
  }
}

async function exchange(account: string, mustFetch: boolean): Promise<SyncState> {
  try {
    return await sendAll(account, mustFetch);
  } catch (error) {
    if (!(error instanceof CallError)) throw error;
    const state = STATES[error.status] ?? (error instanceof NoAnswer ? "waiting" : "failing");
    // Work from other computers can still come.
    if (state === "full") await send(account, []).catch(() => undefined);
    return state;
  }
}

const oneAtATime = pLimit(1);

/** With `mustFetch` false, it leaves the server alone if there is nothing to send. */
export function syncNow(account: string, mustFetch = true): Promise<SyncState> {
  async function run(): Promise<SyncState> {
    syncState.value = await exchange(account, mustFetch);
    return syncState.value;
  }
  // The lock only saves requests. Plain HTTP has none, and blocked storage refuses it.
  return oneAtATime(async () => (await navigator.locks?.request("stepwise-work", run).catch(run)) ?? run());
}

/** Sends the last keystrokes as the page goes. No reply is heard, so the next page sends them again. */
export function sendOnLeaving(account: string): void {
  const changes = unsentWork().filter(({ key }) => isKeyOf(ROWS.draft, key));
  const body = JSON.stringify({ account, since: readState("ledger")?.since ?? 0, now: Date.now(), changes });
  if (readState("owner")?.id !== account || changes.length === 0 || body.length > MOST_KEEPALIVE_CHARACTERS)
    return;
  const headers = { "Content-Type": "application/json" };
  fetch(apiAddress("POST my/work", {}), { method: "POST", headers, body, keepalive: true }).catch(
    () => undefined,
  );
}
