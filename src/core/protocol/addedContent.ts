import type { AnswerForm } from "../exercises/answer.ts";
import type { PackJson } from "../exercises/packJson.ts";
import type { Lab } from "../labs/lab.ts";

/** At the root of every site. */
export const ADDED_CONTENT_FILE = "own.json";
export const ADDED_CONTENT_VERSION = 1;

export type ListedExercise = Pick<PackJson, "id" | "title" | "functionName" | "isClass" | "sealed"> & {
  form?: AnswerForm;
};

/** What an instructor's folder has added to a site. The site's pages were built without it. */
export interface AddedContent {
  version: typeof ADDED_CONTENT_VERSION;
  exercises: ListedExercise[];
  labs: Lab[];
}

export const NOTHING_ADDED: AddedContent = { version: ADDED_CONTENT_VERSION, exercises: [], labs: [] };
