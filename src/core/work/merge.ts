/**
 * Merges one computer's changes into the saved work that is held: by the server, or by a browser that opens a file.
 * The rule in a key's row decides its value. Text that loses goes into a history, and no key is ever removed.
 */

import { withVersion } from "./histories.ts";
import type { Clocks, Dated, Held, WorkRecord } from "./record.ts";
import { type Outcome, RULES, writtenAt } from "./rules.ts";
import { isKeyOf, ROWS, rowOf } from "./table.ts";
import { type StoredVersion, versionsIn } from "./versions.ts";

const isSame = (one: unknown, other: unknown): boolean => JSON.stringify(one) === JSON.stringify(other);

/** The history that takes the text which loses a merge of this key. */
export function historyKeyOf(key: string): string | undefined {
  const row = rowOf(key);
  return row?.history && row.history + key.slice(row.key.length);
}

/** Histories go first, since other records add to them. Drafts go before plans, since a plan follows its code. */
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
    if (!held) return { value: change.value, at: writtenAt(change, clocks) };
    const rule = RULES[rowOf(change.key)?.merge ?? "latest"];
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
