import { strToU8, zipSync } from "fflate";
import { ENGINE_VERSION } from "../../src/core/base/version.ts";
import type { SolvedPack } from "../../src/core/exercises/pack.ts";
import { type HandIn, writeHandIn } from "../../src/core/labs/handIn.ts";
import { openExerciseFolder } from "../../src/node/exerciseFiles.ts";
import { loadPacks } from "../../src/node/packs.ts";
import { EXERCISES_DIR } from "../../src/node/paths.ts";
import { loadTools } from "../../src/node/tools.ts";

/** Two small functions, one with generated cases, one that uses chance, and one that holds a conversation. */
const EXERCISES = [
  "wheel/is-vowel",
  "wheel/can-buy-vowel",
  "wheel/mask-phrase",
  "wheel/spin",
  "wheel/get-consonant",
];
const LAB = { id: "bench", title: "Bench" };
/** Of every five files, this many are wrong. */
const WRONG_IN_FIVE = 2;

export const LAB_FILE = JSON.stringify({
  ...LAB,
  style: 10,
  types: 10,
  exercises: EXERCISES.map((id) => ({ id, points: 2 })),
});

export async function labPacks(): Promise<SolvedPack[]> {
  const packs = await loadPacks();
  return EXERCISES.map((id) => {
    const pack = packs.get(id);
    if (!pack) throw new Error(`The benchmark needs the exercise ${id}.`);
    return pack;
  });
}

export async function programsIn(id: string, kind: "right" | "wrong"): Promise<string[]> {
  const folder = await openExerciseFolder(EXERCISES_DIR, (await loadTools()).esbuild);
  return (await folder.samples(id))[kind].map(({ source }) => source);
}

/** Each student's work. It goes through each exercise's right and wrong programs, and no two files are the same. */
export async function classWork(students: number): Promise<HandIn["work"][]> {
  const exercises = await Promise.all(
    (await labPacks()).map(async (pack) => ({
      pack,
      right: await programsIn(pack.id, "right"),
      wrong: await programsIn(pack.id, "wrong"),
    })),
  );
  return Array.from({ length: students }, (_, student) => {
    const work = exercises.map(({ pack, right, wrong }, index) => {
      const programs = isWrong(student, index) ? wrong : right;
      const source = `// By student ${student}\n${programs[Math.floor(student / 5) % programs.length]}`;
      return [pack.id, { source, packHash: pack.hash }];
    });
    return Object.fromEntries(work);
  });
}

export function isWrong(student: number, exercise: number): boolean {
  return (student + exercise) % 5 < WRONG_IN_FIVE;
}

/** A Canvas download. */
export async function classZip(students: number): Promise<Uint8Array> {
  const files = (await classWork(students)).map((work, student) => {
    const { fileName, text } = writeHandIn({
      lab: LAB,
      name: `Student ${student}`,
      engine: ENGINE_VERSION,
      work,
    });
    return [`student${student}x_${1000 + student}_${50_000 + student}_${fileName}`, strToU8(text)];
  });
  return zipSync(Object.fromEntries(files));
}
