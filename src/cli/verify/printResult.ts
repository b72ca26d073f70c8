import { EXIT } from "../shared/exit.ts";
import { harmless } from "../shared/terminal.ts";

interface Result {
  /** What was verified, such as "3 right, 5 wrong". */
  summary: string;
  problems: readonly string[];
  /** Warnings and advice, which fail nothing. */
  remarks?: readonly string[];
  isSkipped?: boolean;
}

/** Prints one exercise's result. A problem also sets the exit code. */
export function printResult(id: string, { summary, problems, remarks = [], isSkipped }: Result): void {
  console.log(`${problems.length > 0 ? "FAIL" : isSkipped ? "skip" : "ok  "}  ${id} (${summary})`);
  for (const line of [...problems, ...remarks]) console.log(harmless(line).replace(/^/gm, "      "));
  if (problems.length > 0) process.exitCode = EXIT.notPassed;
}
