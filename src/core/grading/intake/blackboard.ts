import { decodeText } from "../../base/text.ts";
import type { InputFile } from "../submission.ts";
import { MOST_FILE_BYTES } from "./limits.ts";
import { fold } from "./paths.ts";

/** A receipt starts `Name: Nia Okafor (nokafor)`. */
export async function readReceipt(file: InputFile): Promise<{ name?: string; username?: string }> {
  try {
    const text = file.size > MOST_FILE_BYTES ? "" : decodeText(await file.read());
    const [, name, username] = /^[^:\n]{1,20}: *(.{1,200}) \((\S+)\) *(?:\n|$)/.exec(text) ?? [];
    return { name, username };
  } catch {
    // The file's name still says whose it is.
    return {};
  }
}

/** Splits Blackboard's `<assignment>_<username>`, where both may hold `_`. */
export function usernameFinder(
  stems: string[],
  roster: ReadonlySet<string>,
  title: string,
): (stem: string, onReceipt?: string) => string {
  const distinct = [...new Set(stems)];
  const cutsOf = (stem: string): number[] => [...stem.matchAll(/_/g)].map(({ index }) => index + 1);
  const [first = ""] = distinct;
  const shared = cutsOf(first).findLast((cut) =>
    distinct.every((stem) => stem.startsWith(first.slice(0, cut))),
  );
  return (stem, onReceipt) => {
    if (onReceipt && stem.endsWith(`_${onReceipt}`)) return onReceipt;
    const cuts = cutsOf(stem);
    const cut =
      cuts.find((at) => roster.has(stem.slice(at).toLowerCase())) ??
      cuts.find((at) => fold(stem.slice(0, at)) === fold(title)) ??
      shared ??
      cuts.at(-1);
    return stem.slice(cut);
  };
}
