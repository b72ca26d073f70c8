/** A student's folder, as `stepwise start` sets it out. */
import { existsSync } from "node:fs";
import { join } from "node:path";
import type { Lab, LabExercise } from "../labs/lab.ts";
import { isOwnId } from "../labs/own/exercise.ts";
import { withOwnPacks } from "../labs/own/pack.ts";
import type { Catalogue } from "../labs/own/privateTests.ts";
import { fileNameOf, LAB_FILE } from "../labs/starter.ts";
import { readLabFile } from "../node/labs.ts";
import type { Pack } from "../packs/pack.ts";
import { findPack } from "./catalogue.ts";
import { UsageError } from "./exit.ts";
import { readSource, type Source } from "./source.ts";

export interface Attempt {
  exercise: LabExercise;
  pack: Pack;
  file: string;
  source: Source;
  /** False while the file is absent, empty or still the starter. */
  started: boolean;
}

const ABSENT: Source = {
  problem: {
    kind: "syntax",
    message: 'This file is not in the folder. "stepwise start lab.yaml ." brings its starter back.',
  },
};

// An editor may change the spacing of a file that was only opened.
const squeezed = (text: string): string => text.replace(/\s/g, "");

/** An exercise of the catalogue, or one that the lab in this folder carries. */
export async function findExercise(packs: Catalogue, id: string): Promise<Pack> {
  if (!isOwnId(id) || packs.has(id)) return findPack(packs, id);
  const lab = await readLabFile(LAB_FILE, packs);
  if (!lab)
    throw new UsageError(`${id} comes with a lab. Run this in the lab's folder, beside its ${LAB_FILE}.`);
  return findPack(withOwnPacks(lab, packs), id);
}

export async function readLabFolder(
  folder: string,
  packs: Catalogue,
): Promise<{ lab: Lab; attempts: Attempt[] }> {
  const lab = await readLabFile(join(folder, LAB_FILE), packs);
  if (!lab) {
    const where = folder === "." ? "this folder" : folder;
    throw new UsageError(
      `There is no ${LAB_FILE} in ${where}. Go to your lab's folder, or make one with "stepwise start LAB".`,
    );
  }
  const available = withOwnPacks(lab, packs);
  const attempts: Attempt[] = [];
  for (const exercise of lab.exercises) {
    const pack = findPack(available, exercise.id);
    const file = fileNameOf(exercise.id);
    const path = join(folder, file);
    const source = existsSync(path) ? await readSource(path) : ABSENT;
    const started =
      "text" in source ? !["", squeezed(pack.starter)].includes(squeezed(source.text)) : source !== ABSENT;
    attempts.push({ exercise, pack, file, source, started });
  }
  return { lab, attempts };
}
