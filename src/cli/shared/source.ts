import { readFile, stat } from "node:fs/promises";
import { decodeText, NotTextError } from "../../core/base/text.ts";
import { LIMITS } from "../../core/sandbox/limits.ts";
import type { Problem } from "../../core/sandbox/types.ts";
import { UsageError } from "./exit.ts";

/** No encoding takes more bytes than this for a file within the limit. */
const MOST_BYTES = 4 * LIMITS.sourceCharacters;

export type Source = { text: string } | { problem: Problem };

/** A file that cannot be opened is a wrong call. One that opens but holds no program is the learner's problem. */
export async function readSource(file: string): Promise<Source> {
  try {
    const { size } = await stat(file);
    if (size <= MOST_BYTES)
      return { text: decodeText(await readFile(file), "This", "Save it as plain text in UTF-8.") };
    const message = `This file has ${size} bytes, and the limit is ${LIMITS.sourceCharacters} characters.`;
    return { problem: { kind: "size", message } };
  } catch (error) {
    if (error instanceof NotTextError) return { problem: { kind: "syntax", message: error.message } };
    throw cannotOpen(file, error);
  }
}

export function cannotOpen(file: string, error: unknown): UsageError {
  const reasons: Record<string, string> = {
    ENOENT: "There is no such file.",
    EISDIR: "That is a folder, not a file.",
  };
  const { code = "", message } = error as NodeJS.ErrnoException;
  return new UsageError(`${file}: ${reasons[code] ?? message}`);
}
