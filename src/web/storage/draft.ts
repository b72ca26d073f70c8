import { isSame } from "../../core/work/record.ts";
import { ROWS, type Saved } from "../../core/work/table.ts";
import { addToHistory, type Reason, type Version, versionsOf } from "./history.ts";
import { slot } from "./store.ts";

/** Losing this many characters, or half of the text, is worth a version. */
const LARGE_DELETION = 20;
const VERSION_EVERY_MS = 3 * 60_000;

/** The text of one editor. A component that calls `source` or `versions` runs again when they change. */
export interface Draft {
  source(): string;
  versions(): Version[];
  /** Saves what was typed. */
  edit(source: string): void;
  /** Swaps the whole text, keeping the old one in the history. */
  replace(source: string, reason: Reason): void;
  /** Saves a text that has lost nothing of the learner's, and so needs no version. */
  amend(source: string): void;
  /** Adds a text to the history. */
  addVersion(source: string, reason: Reason): void;
}

/** Work that is saved elsewhere, which a draft shows until it has a text of its own. */
export interface Inheritance {
  source(): string | undefined;
  versions(): Version[];
}

/** How many characters of `before` lie between the start and the end that it shares with `after`. */
function charactersLost(before: string, after: string): number {
  const most = Math.min(before.length, after.length);
  let start = 0;
  while (start < most && before[start] === after[start]) start++;
  let end = 0;
  while (start + end < most && before.at(-1 - end) === after.at(-1 - end)) end++;
  return before.length - start - end;
}

/** Opening a draft writes nothing, so a starter can never take the place of saved work. */
export function openDraft(place: string, id: string, starter: string, inherited?: Inheritance): Draft {
  const draftId = `${place}:${id}`;
  const saved = slot(ROWS.draft, draftId);
  /** What this editor saved last. */
  let own: Saved<"draft"> | undefined;
  let lastVersionAt = Date.now();
  /** The text when the current run of deleting began, so that a held Backspace counts as one deletion. */
  let beforeDeleting: string | undefined;
  let deletionHasVersion = false;

  function addVersion(source: string, reason: Reason, at: number = Date.now()): void {
    if (source === starter || source.trim() === "") return;
    lastVersionAt = Date.now();
    addToHistory(draftId, { source, at, reason });
  }

  function addVersionIfAtRisk(old: Saved<"draft">, source: string): void {
    const lost = charactersLost(old.source, source);
    if (!isSame(old, own)) {
      addVersion(old.source, "elsewhere", old.at);
      beforeDeleting = undefined;
    } else if (Date.now() - lastVersionAt > VERSION_EVERY_MS) addVersion(old.source, "typing");

    const onlyDeletes = lost > 0 && source.length === old.source.length - lost;
    if (!onlyDeletes || beforeDeleting === undefined || lost >= LARGE_DELETION) {
      beforeDeleting = old.source;
      deletionHasVersion = false;
    }
    const isLarge =
      charactersLost(beforeDeleting, source) >= Math.min(LARGE_DELETION, beforeDeleting.length / 2);
    if (isLarge && !deletionHasVersion) {
      addVersion(beforeDeleting, "deletion");
      deletionHasVersion = true;
    }
    if (!onlyDeletes) beforeDeleting = undefined;
  }

  const current = (): string => saved.get()?.source ?? inherited?.source() ?? starter;

  function save(source: string): void {
    // A merge takes one writer's later text to have grown from the earlier, which is untrue after a clear or a swap.
    const writer = own && isSame(saved.get(), own) ? own.writer : Math.random().toString(36).slice(2);
    own = { source, at: Date.now(), writer };
    saved.set(own);
  }

  return {
    source: current,
    versions(): Version[] {
      const all = [...versionsOf(draftId), ...(inherited?.versions() ?? [])];
      return all.filter((version, at) => all.findIndex(({ source }) => source === version.source) === at);
    },
    addVersion,
    amend: save,
    edit(source: string): void {
      if (source === current()) return;
      const old = saved.get();
      if (old) addVersionIfAtRisk(old, source);
      save(source);
    },
    replace(source: string, reason: Reason): void {
      addVersion(current(), reason);
      beforeDeleting = undefined;
      save(source);
    },
  };
}
