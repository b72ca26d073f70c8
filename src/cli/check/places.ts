/** `check --locate`. */
import { dirname, join } from "node:path";
import type { Pack } from "../../core/exercises/pack.ts";
import type { Lab } from "../../core/labs/lab.ts";
import { ANY_EXERCISE } from "../../core/labs/labFile.ts";
import { LAB_FILE } from "../../core/labs/starter.ts";
import { hasCode, isWorthSearching, NOTHING_FOUND } from "../../core/repair/place.ts";
import { readLabFile } from "../../node/labs.ts";
import type { JobResult } from "../../node/pool/pool.ts";

export const HINTS_ARE_OFF = "This lab has its hints turned off, so --locate shows no places.";

/** Whether a lab in this folder, or beside one of the files, has the exercise and hides its hints. */
export async function hintsAreOff({ id }: Pack, files: readonly string[]): Promise<boolean> {
  const folders = [...new Set([".", ...files.map((file) => dirname(file))])];
  const labs = await Promise.all(folders.map((folder) => readLabFile(join(folder, LAB_FILE), ANY_EXERCISE)));
  const hides = (lab?: Lab): boolean => !!lab && !lab.hints && lab.exercises.some((one) => one.id === id);
  return labs.some(hides);
}

/** The lines that tell what a search found. There are none if no search was made. */
export function placesText(pack: Pack, { report, places }: JobResult): string[] {
  if (!places || !hasCode(pack) || !isWorthSearching(report)) return [];
  if (places.length === 0) return [NOTHING_FOUND];
  return places.map(({ line, message }) => `Look at line ${line}: ${message}`);
}
