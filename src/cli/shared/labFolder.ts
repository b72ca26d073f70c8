/** A student's folder, as `stepwise start` sets it out. */
import { existsSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { answerFormOf, isAttempt } from "../../core/exercises/answer.ts";
import { isInlineId } from "../../core/exercises/inline/exercise.ts";
import { withInlinePacks } from "../../core/exercises/inline/pack.ts";
import type { Catalogue } from "../../core/exercises/inline/privateTests.ts";
import type { Pack } from "../../core/exercises/pack.ts";
import type { Lab, LabExercise } from "../../core/labs/lab.ts";
import { ANY_EXERCISE } from "../../core/labs/labFile.ts";
import { fileNamedIn, fileNameOf, LAB_FILE, taskFileOf } from "../../core/labs/starter.ts";
import { readLabFile } from "../../node/labs.ts";
import { findPack } from "./catalogue.ts";
import { UsageError } from "./exit.ts";
import { readSource, type Source } from "./source.ts";

export interface ExerciseFile {
  exercise: LabExercise;
  /** Absent for an exercise from an instructor's folder that the command was not given. */
  pack: Pack | undefined;
  file: string;
  source: Source;
  /** False while the file is absent, empty or still the starter. */
  started: boolean;
}

/** A design is in its game's file, so the file's name alone would not tell the two apart. */
export function labelOf({ file, pack }: ExerciseFile): string {
  return pack?.kind === "design" ? `${file} (design)` : file;
}

function absent(canRestart: boolean): Source {
  const cure = canRestart
    ? '"stepwise start lab.yaml ." brings its starter back.'
    : "The lab's page has its starter.";
  return { problem: { kind: "syntax", message: `This file is not in the folder. ${cure}` } };
}

async function fileOf(folder: string, id: string, pack: Pack | undefined): Promise<string> {
  if (pack) return fileNameOf(pack);
  return fileNamedIn(await readFile(join(folder, taskFileOf(id)), "utf8").catch(() => ""), id);
}

/** An added exercise's checks are code that runs outside the sandbox, so a lab file never brings them. */
export const CHECKED_ELSEWHERE =
  "The command does not have the tests for your instructor's own exercises. To run or check one, paste your work into the lab's page on your instructor's site. \"stepwise handin\" still packs it. (If you are the instructor, add --exercises and your folder.)";

/** An inline exercise of this folder's lab. */
export async function findLabExercise(packs: Catalogue, id: string): Promise<Pack> {
  const lab = await readLabFile(LAB_FILE, ANY_EXERCISE);
  if (!lab && isInlineId(id))
    throw new UsageError(`${id} comes with a lab. Run this in the lab's folder, beside its ${LAB_FILE}.`);
  const available = lab ? withInlinePacks(lab, packs) : packs;
  if (!available.has(id) && lab?.exercises.some((exercise) => exercise.id === id))
    throw new UsageError(`${id} cannot be checked here. ${CHECKED_ELSEWHERE}`);
  return findPack(available, id);
}

export async function readLabFolder(
  folder: string,
  packs: Catalogue,
): Promise<{ lab: Lab; files: ExerciseFile[] }> {
  const lab = await readLabFile(join(folder, LAB_FILE), ANY_EXERCISE);
  if (!lab) {
    const where = folder === "." ? "this folder" : folder;
    throw new UsageError(
      `There is no ${LAB_FILE} in ${where}. Go to your lab's folder, or make one with "stepwise start LAB".`,
    );
  }
  const available = withInlinePacks(lab, packs);
  const canRestart = lab.exercises.every(({ id }) => available.has(id));
  const files: ExerciseFile[] = [];
  for (const exercise of lab.exercises) {
    const pack = available.get(exercise.id);
    const file = await fileOf(folder, exercise.id, pack);
    const path = join(folder, file);
    const isThere = existsSync(path);
    const source = isThere ? await readSource(path) : absent(canRestart);
    const given = { starter: pack?.starter ?? "", form: pack && answerFormOf(pack) };
    const started = "text" in source ? isAttempt(source.text, given) : isThere;
    files.push({ exercise, pack, file, source, started });
  }
  return { lab, files };
}
