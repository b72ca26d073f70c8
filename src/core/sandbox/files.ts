/** The text files that a program reads with `readFile`. They are part of a run's input, so no disk is touched. */
import { closestWord, didYouMean } from "../base/spelling.ts";
import { listed, shortened } from "../base/words.ts";
import type { FileReply } from "./protocol.ts";
import type { Helper, TextFiles } from "./types.ts";

const LONGEST_NAME_SHOWN = 40;

/** Editors differ on the last line break, and `split("\n")` would make an empty line of it. */
export function withoutLastBreaks(text: string): string {
  let end = text.length;
  while (text[end - 1] === "\n") end--;
  return text.slice(0, end);
}

export function filesOf(helpers: readonly Helper[]): TextFiles | undefined {
  return helpers.find(({ program }) => program.files)?.program.files;
}

/** `written` is null when the program gave something other than a string. */
export function readFrom(files: TextFiles, written: string | null): FileReply {
  const name = written?.replace(/^\.\//, "") ?? "";
  const text = Object.hasOwn(files, name) ? files[name] : undefined;
  if (text !== undefined) return [withoutLastBreaks(text), null];
  const names = Object.keys(files).map((known) => `"${known}"`);
  const choice = `${names.length === 1 ? "The only file is" : "The files are"} ${listed(names)}.`;
  if (written === null) return [null, `readFile needs the name of a file, in quotes. ${choice}`];
  const shown = JSON.stringify(shortened(written, LONGEST_NAME_SHOWN));
  const meant = closestWord(shown, names);
  return [null, `There is no file called ${shown}. ${meant ? `${didYouMean(shown, meant)} ` : ""}${choice}`];
}
