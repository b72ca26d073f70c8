import type { Pack } from "../exercises/pack.ts";
import type { Lab } from "../labs/lab.ts";

/** At the root of every site. */
export const OWN_LIST_FILE = "own.json";
export const OWN_LIST_VERSION = 1;

export type ListedExercise = Pick<Pack, "id" | "title" | "functionName" | "sealed">;

/** What an instructor's folder has added to a site. The site's pages were built without it. */
export interface OwnList {
  version: typeof OWN_LIST_VERSION;
  exercises: ListedExercise[];
  labs: Lab[];
}

export const NOTHING_OWN: OwnList = { version: OWN_LIST_VERSION, exercises: [], labs: [] };
