/** A draft's history, as the browser and the classroom server both store it. */
import { isNumber, isText, shaped } from "../base/guards.ts";
import { ROWS } from "./table.ts";

export const MAX_VERSIONS = 30;
/** For all of a history's unmerged versions but the newest, which is kept whatever its size. */
export const MAX_CHARACTERS = 40_000;

export interface StoredVersion {
  source: string;
  /** Milliseconds since 1970. */
  at: number;
  reason: string;
  /** It lost a merge to text that was written without sight of it. */
  merged?: true;
}

const isVersion = shaped({ source: isText, at: isNumber, reason: isText });

/** The undamaged versions of a stored history, newest first. */
export function versionsIn(history: unknown): StoredVersion[] {
  return ROWS.history.schema(history) ? history.filter(isVersion) : [];
}

/** Drops the oldest. Merged versions have a count of their own, so that later work cannot push them out. */
export function withinCaps<Version extends StoredVersion>(newestFirst: readonly Version[]): Version[] {
  let remaining = MAX_CHARACTERS;
  let plain = 0;
  let merges = 0;
  return newestFirst.filter(({ source, merged }) => {
    if (merged) return merges++ < MAX_VERSIONS;
    if (plain > 0) {
      if (source.length > remaining) return false;
      remaining -= source.length;
    }
    return plain++ < MAX_VERSIONS;
  });
}
