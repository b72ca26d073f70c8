/**
 * Merges one computer's changes into the saved work that is held: by the server, or by a browser that opens a file.
 * The rule in a key's row decides its value. Text that loses goes into a history, and no key is ever removed.
 */

import { withVersion } from "./histories.ts";
import {
  type Clocks,
  type Dated,
  type Held,
  isPresent,
  isSame,
  type Records,
  TAKEN_BACK,
  type WorkRecord,
} from "./record.ts";
import { type Outcome, RULES, takeBack, writtenAt } from "./rules.ts";
import { isKeyOf, ROWS, rowOf } from "./table.ts";
import { type StoredVersion, versionsIn } from "./versions.ts";

/** The history that takes the text which loses a merge of this key. */
export function historyKeyOf(key: string): string | undefined {
  const row = rowOf(key);
  return row?.history && row.history + key.slice(row.key.length);
}

/** Histories go first, since other records add to them. Drafts are next, since plans and checks follow them. */
function turnOf({ key }: WorkRecord): number {
  if (isKeyOf(ROWS.history, key)) return 0;
  return isKeyOf(ROWS.draft, key) ? 1 : 2;
}

/** Gives the records that change. `work` needs only the changes' keys, and the `historyKeyOf` each. */
export function mergeWork(
  work: ReadonlyMap<string, Held>,
  changes: readonly WorkRecord[],
  clocks: Clocks,
): Map<string, Dated> {
  const merged = new Map<string, Dated>();
  const outcomes = new Map<string, Outcome>();

  function decide(change: WorkRecord, held: Held | undefined): Outcome {
    if (!held || held.value === TAKEN_BACK) return { value: change.value, at: writtenAt(change, clocks) };
    const rule = change.value === TAKEN_BACK ? takeBack : RULES[rowOf(change.key)?.merge ?? "latest"];
    return rule({ change, held, isConflict: change.revision !== held.revision, clocks, outcomes });
  }

  function addToHistory(key: string, version: StoredVersion): void {
    const historyKey = historyKeyOf(key);
    if (!historyKey || version.source.trim() === "") return;
    const history = versionsIn((merged.get(historyKey) ?? work.get(historyKey))?.value);
    merged.set(historyKey, { value: withVersion(history, version), at: clocks.holder });
  }

  for (const change of changes.toSorted((a, b) => turnOf(a) - turnOf(b))) {
    const held = work.get(change.key);
    if (held && isSame(held.value, change.value)) continue;
    const outcome = decide(change, held);
    outcomes.set(change.key, outcome);
    merged.set(change.key, { value: outcome.value, at: outcome.at ?? clocks.holder });
    if (outcome.loser) addToHistory(change.key, outcome.loser);
  }
  return new Map([...merged].filter(([key, { value }]) => !isSame(value, work.get(key)?.value)));
}

/** Gives the records that change when two sets of one person's work, made without sight of each other, are joined. */
export function joinWork(held: Records, added: Records, now: number): Records {
  const work = Object.entries(held)
    .filter(([, value]) => isPresent(value))
    .map(([key, value]): [string, Held] => [
      key,
      { value, revision: 1, at: ROWS.draft.schema(value) ? Math.min(value.at, now) : now },
    ]);
  const changes = Object.entries(added)
    .filter(([, value]) => isPresent(value))
    .map(([key, value]) => ({ key, value, revision: 0 }));
  const merged = mergeWork(new Map(work), changes, { sender: now, holder: now });
  return Object.fromEntries([...merged].map(([key, { value }]) => [key, value]));
}
