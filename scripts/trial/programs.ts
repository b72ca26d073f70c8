/** Reads a trial's folder: `ID/right/NAME.ts`, and `ID/wrong/NAME.ts` with its label in `NAME.json`. */
import { globSync, readFileSync } from "node:fs";
import { basename, dirname, join, sep } from "node:path";
import { z } from "zod";
import { messageOf } from "../../src/core/base/messageOf.ts";

const labelSchema = z.object({ bug: z.string(), lines: z.array(z.number()), rare: z.boolean() });

/** A wrong program's one bug, the lines that hold it, and whether it shows only now and then. */
export type Label = z.infer<typeof labelSchema>;

export interface TrialProgram {
  /** Its path inside the folder. */
  file: string;
  exercise: string;
  source: string;
  /** Absent for a right program. */
  label?: Label;
}

function readLabel(path: string): Label {
  try {
    return labelSchema.parse(JSON.parse(readFileSync(path, "utf8")));
  } catch (error) {
    throw new Error(`${path} must hold {bug, lines, rare}. ${messageOf(error)}`);
  }
}

/** The programs of the exercises whose ids start with one of `prefixes`, or of all if there are none. */
export function readPrograms(folder: string, prefixes: readonly string[]): TrialProgram[] {
  return globSync("**/{right,wrong}/*.{ts,txt,plan}", { cwd: folder })
    .sort()
    .map((file) => ({ file, exercise: dirname(dirname(file)).replaceAll(sep, "/") }))
    .filter(({ exercise }) => prefixes.length === 0 || prefixes.some((start) => exercise.startsWith(start)))
    .map(({ file, exercise }) => {
      const path = join(folder, file);
      const isWrong = basename(dirname(file)) === "wrong";
      const label = isWrong ? readLabel(path.replace(/\.\w+$/, ".json")) : undefined;
      return { file, exercise, source: readFileSync(path, "utf8"), label };
    });
}
