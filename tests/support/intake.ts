import { readSubmissions } from "../../src/core/grading/intake/read.ts";
import { writeHandIn } from "../../src/core/labs/handIn.ts";
import { readLab } from "../../src/core/labs/labFile.ts";
import { loadPacks } from "../../src/node/packs.ts";
import { dropped, type Files, zipOf } from "./classes.ts";

export const packs = await loadPacks();
export const [VOWEL, CONSONANT, GAME] = ["wheel/is-vowel", "wheel/get-consonant", "guess/game"];
export const labOf = (...ids: string[]) =>
  readLab(
    JSON.stringify({ title: "Lab 6", exercises: ids.map((id) => ({ id, points: 5 })) }),
    "lab.yaml",
    packs,
  );
export const lab = labOf(VOWEL, CONSONANT, GAME);

/** A right answer that a comment tells apart from others. */
export const answer = (id: string, mark = "mine") => `// ${mark}\n${packs.get(id).solution.source}`;

export const handIn = (name: string, source = answer(VOWEL), forLab = lab) =>
  writeHandIn({ lab: forLab, name, engine: "0.1.0", work: { [VOWEL]: { source, packHash: "abc" } } }).text;

export const readLoose = (files: Files, options = {}) => readSubmissions(dropped(files), lab, packs, options);
export const rowsIn = async (files: Files, options = {}) =>
  (await readLoose({ "submissions.zip": zipOf(files) }, options)).submissions;

/** The row of a Moodle student who handed in these files. */
export async function rowFor(files: Files) {
  const inFolder = Object.entries(files).map(([path, content]) => [
    `Nia Okafor_7_assignsubmission_file/${path}`,
    content,
  ]);
  return (await rowsIn(Object.fromEntries(inFolder)))[0];
}
