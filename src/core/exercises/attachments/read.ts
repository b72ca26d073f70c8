/** What pictures and text files share: each is named in `task.md`, and must be in the exercise's own folder. */
import type { ExerciseFiles } from "../files.ts";

const KB = 1000;

/** Throws an error about the line of `task.md` that names the file. `reason` follows the name. */
export type Refuse = (reason: string) => never;

export interface Allowance {
  /** Such as "pictures". */
  plural: string;
  bytes: number;
}

/** Gives a function that reads one file after another, until together they pass the allowance. */
export function attachmentReader(
  files: ExerciseFiles,
  id: string,
  { plural, bytes }: Allowance,
): (path: string, refuse: Refuse) => Promise<Uint8Array> {
  let total = 0;
  return async (path, refuse) => {
    const found = files.attachment(id, path);
    if (found === "outside") return refuse(`is outside this exercise's folder. Put it beside task.md.`);
    if (found === "missing")
      return refuse(`is missing. There is no file ${files.describe(`${id}/${path}`)}.`);
    total += found.size;
    if (total <= bytes) return found.read();
    const size = total === found.size ? "has" : `brings the ${plural} to`;
    return refuse(
      `${size} ${Math.ceil(total / KB)} kB, and the limit is ${bytes / KB} kB for all of an exercise's ${plural}.`,
    );
  };
}
