/** Merges changes into saved work. Code that gives way goes into the history, and no key is ever removed. */

import { activityHistoryKey, joinActivity } from "./activities.ts";
import type { WorkRecord } from "./record.ts";
import {
  isDraft,
  joinHistories,
  planAsComments,
  type SavedDraft,
  versionsIn,
  withProgress,
  withVersion,
} from "./values.ts";
import type { Kept } from "./versions.ts";

export interface Dated {
  value: unknown;
  /** When it was written, by the clock of whoever holds it. */
  at: number;
}

export interface Held extends Dated {
  revision: number;
}

/** One moment, on two clocks. */
export interface Clocks {
  sender: number;
  holder: number;
}

const kindOf = (key: string): string => key.split(":")[0] ?? "";
const isSame = (one: unknown, other: unknown): boolean => JSON.stringify(one) === JSON.stringify(other);

/** The history that takes in what this key loses. */
export function historyKeyOf(key: string): string | undefined {
  if (key.startsWith("outline:")) return `history:${key}`;
  if (key.startsWith("activity:")) return activityHistoryKey(key);
  return /^(draft|pass):/.test(key) ? key.replace(/^\w+/, "history") : undefined;
}

/** Histories come first since the others add to them, and a plan goes the way that its code went. */
const ORDER = ["history", "draft"];
const rankOf = ({ key }: WorkRecord): number => [...ORDER, kindOf(key)].indexOf(kindOf(key));

/** Gives the keys that change. `held` needs only the changes' own keys and their histories. */
export function mergeWork(
  held: ReadonlyMap<string, Held>,
  changes: readonly WorkRecord[],
  clocks: Clocks,
): Map<string, Dated> {
  const merged = new Map<string, Dated>();
  const put = (key: string, value: unknown, at = clocks.holder): void => void merged.set(key, { value, at });

  function keep(key: string, version: Kept): void {
    const historyKey = historyKeyOf(key);
    if (!historyKey || version.source.trim() === "") return;
    const history = versionsIn((merged.get(historyKey) ?? held.get(historyKey))?.value);
    put(historyKey, withVersion(history, version));
  }

  /** Gives whether the draft that came is the one to show. */
  function mergeDraft(key: string, draft: SavedDraft, hasSeenOld: boolean, old?: Held): boolean {
    // Only its age is taken from the sender, whose clock may be wrong.
    const at = clocks.holder - Math.min(Math.max(0, clocks.sender - draft.at), clocks.holder);
    if (!old || !isDraft(old.value)) {
      put(key, draft, at);
      return true;
    }
    const isOneEditor = old.value.writer === draft.writer;
    const isNext = isOneEditor && draft.at >= old.value.at;
    const wins = hasSeenOld || (isOneEditor ? isNext : at >= old.at);
    if (wins) put(key, draft, at);
    // An editor keeps its own earlier text, where that is worth keeping.
    if (isNext || old.value.source === draft.source) return wins;
    const loser = wins ? { source: old.value.source, at: old.at } : { source: draft.source, at };
    keep(key, { ...loser, reason: "elsewhere", ...((!hasSeenOld || isOneEditor) && { merged: true }) });
    return wins;
  }

  const losers = new Set<string>();
  for (const { key, value, revision } of changes.toSorted((a, b) => rankOf(a) - rankOf(b))) {
    const old = held.get(key);
    const hasSeenOld = old?.revision === revision;
    const kind = kindOf(key);
    if (old && isSame(old.value, value)) continue;
    if (kind === "draft" && isDraft(value)) {
      if (!mergeDraft(key, value, hasSeenOld, old)) losers.add(key);
    } else if (!old) put(key, value);
    else if (kind === "history") put(key, joinHistories(versionsIn(value), versionsIn(old.value)));
    else if (kind === "draft" || (kind === "pass" && typeof value !== "string")) continue;
    else if (hasSeenOld) put(key, value);
    else if (kind === "outline") {
      const wins = !losers.has(`draft:${key}`);
      if (wins) put(key, value);
      const source = planAsComments(wins ? old.value : value);
      keep(key, { source, at: wins ? old.at : clocks.holder, reason: "elsewhere", merged: true });
    } else if (kind === "activity") {
      const { value: joined, aside = "" } = joinActivity(key, value, old.value);
      put(key, joined);
      keep(key, { source: aside, at: clocks.holder, reason: "elsewhere", merged: true });
    } else if (kind !== "last-lesson" || revision > 0) {
      put(key, withProgress(value, old.value));
      if (kind === "pass" && typeof old.value === "string")
        keep(key, { source: old.value, at: old.at, reason: "passed", merged: true });
    }
  }
  return new Map([...merged].filter(([key, { value }]) => !isSame(value, held.get(key)?.value)));
}
