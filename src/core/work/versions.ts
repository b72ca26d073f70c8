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
  let room = MAX_CHARACTERS;
  let plain = 0;
  let merges = 0;
  return newestFirst.filter(({ source, merged }) => {
    if (merged) return merges++ < MAX_VERSIONS;
    if (plain > 0) {
      if (source.length > room) return false;
      room -= source.length;
    }
    return plain++ < MAX_VERSIONS;
  });
}

/** Each text stays once, in its first place. It counts as passed or merged if any of its copies did. */
function withoutRepeats(versions: readonly StoredVersion[]): StoredVersion[] {
  const bySource = new Map<string, StoredVersion>();
  for (const version of versions) {
    bySource.set(version.source, {
      ...(bySource.get(version.source) ?? version),
      ...(version.reason === "passed" && { reason: "passed" }),
      ...(version.merged && { merged: true }),
    });
  }
  return withinCaps([...bySource.values()]);
}

/** The two lists take turns, so each computer keeps its newest versions whatever its clock says. */
export function joinHistories(
  one: readonly StoredVersion[],
  other: readonly StoredVersion[],
): StoredVersion[] {
  const longer = one.length > other.length ? one : other;
  return withoutRepeats(longer.flatMap((_, rank) => [one[rank] ?? [], other[rank] ?? []].flat()));
}

/** Puts a version first. A text that is already there stays in its place, unless it has just lost a merge. */
export function withVersion(history: readonly StoredVersion[], version: StoredVersion): StoredVersion[] {
  const isThere = history.some(({ source }) => source === version.source);
  return withoutRepeats(isThere && !version.merged ? [...history, version] : [version, ...history]);
}
