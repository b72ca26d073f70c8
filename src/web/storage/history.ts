import { ROWS } from "../../core/work/table.ts";
import { type StoredVersion, versionsIn, withinCaps } from "../../core/work/versions.ts";
import { slot } from "./store.ts";

/** Why a version was added, in the words that the learner sees. */
export const REASONS = {
  typing: "While you were typing",
  deletion: "Before a deletion",
  elsewhere: "From an earlier visit or another tab",
  reset: "Before Reset",
  format: "Before Format",
  restore: "Before going back to another version",
  plan: "Before a change from your plan",
  lesson: "Before copying from the lesson",
  handIn: "Before opening a hand-in",
  checked: "Did not pass yet",
  passed: "Passed",
} as const;
export type Reason = keyof typeof REASONS;

export interface Version extends StoredVersion {
  reason: Reason;
}

const hasKnownReason = (version: StoredVersion): version is Version => Object.hasOwn(REASONS, version.reason);

/** Newest first. */
export function versionsOf(draftId: string): Version[] {
  return versionsIn(slot(ROWS.history, draftId).get()).filter(hasKnownReason);
}

/** Puts a version at the head of the history. The same text is never there twice. */
export function addToHistory(draftId: string, version: Version): void {
  const earlier = versionsOf(draftId);
  const same = earlier.find(({ source }) => source === version.source);
  const newest: Version = { ...same, ...version, ...(same?.reason === "passed" && { reason: "passed" }) };
  slot(ROWS.history, draftId).set(withinCaps([newest, ...earlier.filter((other) => other !== same)]));
}
