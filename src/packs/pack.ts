import type { KnownMistake } from "../checks/diagnosis.ts";
import type { Helper, Program } from "../sandbox/types.ts";

export const PACK_VERSION = 1;

/** The reference function of an exercise that another one uses. */
export interface PackHelper extends Helper {
  id: string;
  source: string;
  /** `declare function …;` with its doc comment, for the type checker. */
  declaration: string;
}

/** An exercise's folder, compiled. The site and the command load these and nothing else. */
export interface Pack {
  version: typeof PACK_VERSION;
  id: string;
  /** Changes whenever anything else in the pack does. */
  hash: string;
  title: string;
  /** Markdown. */
  task: string;
  taskHtml: string;
  /** HTML, from the gentlest to the plainest. */
  hints: string[];
  /** The function to write. Absent when the exercise is a whole program. */
  functionName?: string;
  starter: string;
  solution: { source: string; program: Program };
  /** All that the exercise uses, directly or not, each after those that it needs. */
  helpers: PackHelper[];
  /** `checks.ts`, bundled as CommonJS. */
  checks: string;
  mistakes: KnownMistake[];
}

/** What the type checker must know about an exercise's helpers. */
export function declarationsOf(helpers: readonly Pick<PackHelper, "declaration">[]): string {
  return helpers.map((helper) => helper.declaration).join("\n");
}
