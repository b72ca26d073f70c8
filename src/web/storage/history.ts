import { isRecord, isText } from "../../core/base/guards.ts";
import { type Kept, withinCaps } from "../../core/work/versions.ts";
import { read, write } from "./store.ts";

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

export interface Version extends Kept {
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
  const same = earlier.find(({ source }) => source === version.source);
  const newest: Version = { ...same, ...version, ...(same?.reason === "passed" && { reason: "passed" }) };
  write(`history:${draftId}`, withinCaps([newest, ...earlier.filter((other) => other !== same)]));
}
