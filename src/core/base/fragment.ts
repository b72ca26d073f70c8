/** JSON carried in the part of a link after the `#`, which a browser never sends to a server. */
import { strFromU8, strToU8, unzlibSync, zlibSync } from "fflate";
import { InputError } from "./inputError.ts";

const MAX_CHARACTERS = 16_000;

/** One kind of link: how much JSON it may hold, and its words for each refusal. */
export interface LinkKind {
  maxBytes: number;
  tooBigToMake: string;
  tooBigToOpen: string;
  damaged: string;
  otherVersion: string;
}

export function packFragment(data: unknown, kind: LinkKind): string {
  const json = strToU8(JSON.stringify(data));
  if (json.length > kind.maxBytes) throw new InputError(kind.tooBigToMake);
  const base64 = btoa(strFromU8(zlibSync(json, { level: 9 }), true));
  const fragment = `v1.${base64.replace(/\+/g, "-").replace(/\//g, "_").replace(/=/g, "")}`;
  if (fragment.length > MAX_CHARACTERS) throw new InputError(kind.tooBigToMake);
  return fragment;
}

const checksumOf = (zlib: Uint8Array): string => zlib.subarray(-4).join();

function inflate(text: string, kind: LinkKind): unknown {
  try {
    const packed = strToU8(atob(text.replace(/-/g, "+").replace(/_/g, "/")), true);
    // What does not fit is dropped, so a small link cannot fill the memory.
    const json = unzlibSync(packed, { out: new Uint8Array(kind.maxBytes + 1) });
    if (json.length > kind.maxBytes) throw new InputError(kind.tooBigToOpen);
    // fflate skips the checksum, and one mistyped character could change a deadline.
    if (checksumOf(zlibSync(json, { level: 0 })) !== checksumOf(packed)) throw new InputError(kind.damaged);
    return JSON.parse(strFromU8(json));
  } catch (error) {
    throw error instanceof InputError ? error : new InputError(kind.damaged);
  }
}

/** Anyone can make a link, so the caller must check what this gives. */
export function unpackFragment(fragment: string, kind: LinkKind): unknown {
  if (fragment.length > MAX_CHARACTERS + 1) throw new InputError(kind.tooBigToOpen);
  // A link at the end of a sentence often takes the full stop with it.
  const [, version, text] = /^#?v(\d+)\.([\w-]*)/.exec(fragment.replace(/\s/g, "")) ?? [];
  if (text === undefined) throw new InputError(kind.damaged);
  if (version !== "1") throw new InputError(kind.otherVersion);
  return inflate(text, kind);
}
