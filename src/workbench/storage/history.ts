import { isRecord, isText, read, write } from "./store.ts";

export const MAX_VERSIONS = 30;
/** For one draft's history. The newest version is kept whatever its size. */
export const MAX_CHARACTERS = 40_000;

/** Why a version was kept, as the history words it. */
export const REASONS = {
  typing: "While you were typing",
  deletion: "Before a deletion",
  elsewhere: "From an earlier visit or another tab",
  reset: "Before Reset",
  format: "Before Format",
  restore: "Before going back to another version",
  plan: "Before copying in your plan's code",
  lesson: "Before copying from the lesson",
  handIn: "Before opening a hand-in",
  checked: "Did not pass yet",
  passed: "Passed",
} as const;
export type Reason = keyof typeof REASONS;

export interface Version {
  source: string;
  /** Milliseconds since 1970. */
  at: number;
  reason: Reason;
}

function isVersion(value: unknown): value is Version {
  if (!isRecord(value) || !isText(value.source) || typeof value.at !== "number") return false;
  return isText(value.reason) && Object.hasOwn(REASONS, value.reason);
}

/** Newest first. */
export function versionsOf(draftId: string): Version[] {
  const saved = read(`history:${draftId}`);
  return Array.isArray(saved) ? saved.filter(isVersion) : [];
}

/** Puts a version at the head of the history. The same text is never there twice. */
export function keepVersion(draftId: string, version: Version): void {
  const earlier = versionsOf(draftId);
  const hasPassed = earlier.some(({ source, reason }) => source === version.source && reason === "passed");
  const newest: Version = hasPassed ? { ...version, reason: "passed" } : version;
  let room = MAX_CHARACTERS;
  const kept = earlier.filter(({ source }) => {
    if (source === version.source || source.length > room) return false;
    room -= source.length;
    return true;
  });
  write(`history:${draftId}`, [newest, ...kept].slice(0, MAX_VERSIONS));
}
