export const EXIT = { success: 0, notPassed: 1, fault: 2 } as const;
export const STOP_SIGNALS = ["SIGINT", "SIGTERM"] as const;

/** The command was called wrongly. The message says how, and is all that is printed. */
export class UsageError extends Error {}

const WRITE_FAILURES: Record<string, string> = {
  EACCES: "You are not allowed to write there.",
  EEXIST: "That is a file, not a folder.",
  ENOTDIR: "Part of that path is a file, not a folder.",
  ENOSPC: "The disk is full.",
};

/** For a `catch`: reports a failed write as a wrong call. */
export function cannotWrite(path: string): (error: NodeJS.ErrnoException) => never {
  return ({ code = "", message }) => {
    throw new UsageError(`${path}: ${WRITE_FAILURES[code] ?? message}`);
  };
}
