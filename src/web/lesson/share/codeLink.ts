import { type LinkKind, packFragment, unpackFragment } from "../../../core/base/fragment.ts";
import { isRecord, isText } from "../../../core/base/guards.ts";
import { REFUSALS } from "./refusals.ts";

export const MAX_CODE_BYTES = 100_000;

export const CODE_LINK: LinkKind = {
  ...REFUSALS,
  maxBytes: MAX_CODE_BYTES,
  tooBigToMake: "This program is too long for a link. Copy it into a file, and share that.",
  tooBigToOpen: "This link holds more than a program can, so it was not opened.",
};

export function codeToFragment(code: string): string {
  return packFragment({ code }, CODE_LINK);
}

/** Throws an error for the visitor if the link holds no program. */
export function codeFromFragment(fragment: string): string {
  const shared = unpackFragment(fragment, CODE_LINK);
  if (!isRecord(shared) || !isText(shared.code)) throw new Error(REFUSALS.damaged);
  return shared.code;
}
