/** A lab carried in the part of a link after the `#`. Anyone can make one, so it is checked as a lab file is. */
import { strFromU8, strToU8, unzlibSync, zlibSync } from "fflate";
import { InputError, type Lab } from "./lab.ts";
import { checkLab, type KnownExercises, labData } from "./labFile.ts";

export const LINK_LIMITS = { characters: 16_000, inflatedBytes: 100_000 } as const;

const DAMAGED = "This lab's link is damaged, or part of it is missing. Ask for it again, and copy all of it.";
const TOO_BIG = "This link holds more than a lab can, so it was not opened.";

export function labToFragment(lab: Lab): string {
  const json = strToU8(JSON.stringify(labData(lab)));
  const base64 = btoa(strFromU8(zlibSync(json, { level: 9 }), true));
  const fragment = `v1.${base64.replace(/\+/g, "-").replace(/\//g, "_").replace(/=/g, "")}`;
  if (json.length > LINK_LIMITS.inflatedBytes || fragment.length > LINK_LIMITS.characters)
    throw new InputError("This lab is too long for a link. Shorten its instructions, or share it as a file.");
  return fragment;
}

const checksumOf = (zlib: Uint8Array): string => zlib.subarray(-4).join();

function unpack(text: string): unknown {
  try {
    const packed = strToU8(atob(text.replace(/-/g, "+").replace(/_/g, "/")), true);
    // What does not fit is dropped, so a small link cannot fill the memory.
    const json = unzlibSync(packed, { out: new Uint8Array(LINK_LIMITS.inflatedBytes + 1) });
    if (json.length > LINK_LIMITS.inflatedBytes) throw new InputError(TOO_BIG);
    // fflate skips the checksum, and one mistyped character could change a deadline.
    if (checksumOf(zlibSync(json, { level: 0 })) !== checksumOf(packed)) throw new InputError(DAMAGED);
    return JSON.parse(strFromU8(json));
  } catch (error) {
    throw error instanceof InputError ? error : new InputError(DAMAGED);
  }
}

export function labFromFragment(fragment: string, known: KnownExercises): Lab {
  if (fragment.length > LINK_LIMITS.characters + 1) throw new InputError(TOO_BIG);
  // A link at the end of a sentence often takes the full stop with it.
  const [, version, text] = /^#?v(\d+)\.([\w-]*)/.exec(fragment.replace(/\s/g, "")) ?? [];
  if (text === undefined) throw new InputError(DAMAGED);
  if (version !== "1")
    throw new InputError("This link was made by a newer Stepwise, and this one cannot read it.");
  return checkLab(unpack(text), known, () => "The lab in this link");
}
