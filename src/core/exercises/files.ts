import type { Origin } from "./pack.ts";
import type { Samples } from "./samples.ts";

export interface Bundle {
  code: string;
  origin: Origin;
}

/** Where exercises come from. Paths are relative to it: `guess/hint/task.md`. */
export interface ExerciseFiles {
  ids: readonly string[];
  has(path: string): boolean;
  /** Throws an `InputError` when the file is missing. */
  read(path: string): Promise<string>;
  /** The file and all that it imports, but for `stepwise/checks`, as CommonJS. */
  bundle(path: string): Promise<Bundle>;
  samples(id: string): Promise<Samples>;
  /** How a path is written in a message. */
  describe(path: string): string;
}
