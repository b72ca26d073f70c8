import type { CaseChecks } from "../checks/cases/case.ts";
import type { KnownMistake } from "../checks/diagnosis.ts";
import type { Recording } from "../checks/reference.ts";
import type { Helper, Program } from "../sandbox/types.ts";

export const PACK_VERSION = 1;
export const EXERCISE_ID = /^[a-z0-9][a-z0-9-]*(\/[a-z0-9][a-z0-9-]*)*$/;

/** Where bundled checks came from: their file, and `file:line` for each line of the bundle. It holds no source. */
export interface Origin {
  file: string;
  lines: Record<number, string>;
}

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
  /** Absent from the copy of a sealed exercise that students get. */
  solution?: { source: string; program: Program };
  /** All that the exercise uses, directly or not, each after those that it needs. */
  helpers: PackHelper[];
  /** `checks.ts`, bundled as CommonJS, which runs on the host. What comes from a lab has cases instead. */
  checks: string | CaseChecks;
  mistakes: KnownMistake[];
  /** Its solution, `right/` and `wrong/` are secret. */
  sealed?: true;
  /** In the place of `solution`: what it gave for each call that the checks compare. */
  recording?: Recording;
  /** The instructor's own further tests, bundled as `checks` is. They are not part of the hash. */
  privateChecks?: string;
  /** For an author's messages. Only what was just built from a folder has them, and they are not part of the hash. */
  origins?: { solution?: string; checks?: Origin; privateChecks?: Origin };
}

/** A pack as it is built. Only `publicPack` makes one fit to publish. */
export type SolvedPack = Pack & Required<Pick<Pack, "solution">>;

export function isSolved(pack: Pack): pack is SolvedPack {
  return pack.solution !== undefined;
}

/** What the type checker must know about an exercise's helpers. */
export function declarationsOf(helpers: readonly Pick<PackHelper, "declaration">[]): string {
  return helpers.map((helper) => helper.declaration).join("\n");
}

/** A pack, with the functions that the other exercises of its lab ask for. */
export type LabPack = Pack & {
  otherFunctions?: readonly string[];
  /** The solution of an exercise that the lab carries, only when private tests need it to compare with. */
  inlineSolution?: string;
};
