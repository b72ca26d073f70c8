/** How a merge adds to a history. It is apart from `versions.ts`, which every lesson loads. */
import { type StoredVersion, withinCaps } from "./versions.ts";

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
