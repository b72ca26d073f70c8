/** A draft's history, as the browser and the classroom server both keep it. */

export const MAX_VERSIONS = 30;
/** For one draft's history. The newest version is kept whatever its size. */
export const MAX_CHARACTERS = 40_000;

export interface Kept {
  source: string;
  /** Milliseconds since 1970. */
  at: number;
  reason: string;
  /** It gave way to text that was written without sight of it. */
  merged?: true;
}

/** Drops the oldest. Merged versions have a count of their own, so that later work cannot push them out. */
export function withinCaps<Version extends Kept>(newestFirst: readonly Version[]): Version[] {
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
