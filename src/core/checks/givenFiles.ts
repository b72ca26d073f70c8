/** The files that a test gives to one run, in place of the exercise's own. */
import { quickHash } from "../base/hash.ts";
import { counted, listed, shortened } from "../base/words.ts";
import { filesOf, withoutLastBreaks } from "../sandbox/files.ts";
import { LIMITS } from "../sandbox/limits.ts";
import type { Helper, TextFiles } from "../sandbox/types.ts";

export interface FilesOption {
  /** What `readFile` gives in this run, by name. Any file that is not named here keeps its text. */
  files?: TextFiles;
}

const MOST_SHOWN = { lines: 12, characters: 80 };

/** Throws at an author's mistake, which makes the verdict a fault. */
export function checkGivenFiles(files: TextFiles, helpers: readonly Helper[]): void {
  if (!filesOf(helpers))
    throw new Error(
      'It gives files, but the exercise has no readFile. List a file under "files" in task.md.',
    );
  const notText = Object.keys(files).find((name) => typeof files[name] !== "string");
  if (notText !== undefined) throw new Error(`What it gives for ${notText} must be one string.`);
  const { length } = Object.values(files).join("");
  if (length > LIMITS.fileCharacters)
    throw new Error(`Its files have ${length} characters, and the limit is ${LIMITS.fileCharacters}.`);
}

/** Ends the key of a call's result. Keys are read as code, so this is a comment. */
export function filesKey(files: TextFiles | undefined): string {
  return files ? `/*${quickHash(JSON.stringify(files))}*/` : "";
}

function quote(name: string, text: string): string {
  if (text === "") return `In this test, ${name} was empty.`;
  const lines = text.split("\n");
  const shown = lines
    .slice(0, MOST_SHOWN.lines)
    .map((line) => `  | ${shortened(line, MOST_SHOWN.characters)}`);
  const rest = lines.length - shown.length;
  return [
    `In this test, ${name} held:`,
    ...shown,
    ...(rest ? [`  and ${counted(rest, "more line")}`] : []),
  ].join("\n");
}

/** Follows a failure's message, which would make no sense beside the files that the task shows. */
export function filesQuoted(files: TextFiles = {}): string {
  return Object.entries(files)
    .map(([name, text]) => `\n${quote(name, withoutLastBreaks(text))}`)
    .join("");
}

/** Follows a call that passed. */
export function filesNamed(files: TextFiles | undefined): string {
  return files ? `, with the test's own ${listed(Object.keys(files))}` : "";
}
