/** Times `stepwise check` from start to exit on the oldest Node that it supports, where starting is most of the cost. */
import { join } from "node:path";
import { loadPacks } from "../../src/node/packs.ts";
import { ROOT } from "../../src/node/paths.ts";
import { nodeOf } from "../nodeOf.ts";
import { onPath } from "../systemPackages.ts";
import { programsIn } from "./inventedClass.ts";
import { type Conditions, folderWith, median, node, secondsFor } from "./run.ts";
import { markAsUsual, projectFor } from "./usualTools.ts";

const EXERCISE = "bagels/clues";
const FILES = 200;
const REPEATS = 5;
/** The first file ends in a type error that is bad style too, so both are seen to be reported. */
const endingOf = (at: number): string => (at === 0 ? "var slip: string = 1;" : `// By student ${at}`);

const ROWS = [
  { name: `${FILES} files, one core`, files: FILES, oneCore: true },
  { name: "One file, one core", files: 1, oneCore: true },
  { name: "One file, all cores", files: 1, oneCore: false },
  { name: "One file, all cores, first run ever", files: 1, oneCore: false, isFirstEver: true },
];

async function check(folder: string, files: string[], conditions: Conditions): Promise<void> {
  const command = [join(ROOT, "bin/stepwise.js"), "check", "--json", EXERCISE, ...files];
  const lines = (await node(folder, command, conditions)).trim().split("\n");
  const { typeErrors, style } = JSON.parse(lines[0] ?? "");
  if (lines.length !== files.length || typeErrors.length === 0 || style.length === 0)
    throw new Error("The files were not checked in full.");
}

export async function benchCold(): Promise<void> {
  if (!onPath(["taskset"])) return console.log("This needs taskset, which Linux has, to keep to one core.");
  const pack = (await loadPacks()).get(EXERCISE);
  if (!pack) throw new Error(`The benchmark needs the exercise ${EXERCISE}.`);
  const right = await programsIn(EXERCISE, "right");
  const work = Array.from(
    { length: FILES },
    (_, at) => [`${at}.ts`, `${right[at % right.length]}\n${endingOf(at)}\n`] as const,
  );
  const folder = folderWith("cold", Object.fromEntries(work));
  const names = work.map(([name]) => name);
  const project = projectFor(pack, "cold");
  const path = nodeOf(20);
  // Once each, to fill the system's caches.
  await markAsUsual(project);
  await check(folder, names.slice(0, 1), { path });

  console.log(
    "| `stepwise check` | For each file | `tsc` and `vitest run` | Times as fast |\n| --- | --: | --: | --: |",
  );
  for (const { name, files, oneCore, isFirstEver } of ROWS) {
    const runs: { ours: number; usual: number }[] = [];
    // In turns, so that a slow minute slows both.
    for (let repeat = 0; repeat < REPEATS; repeat++) {
      const env = isFirstEver ? { XDG_CACHE_HOME: folderWith(`cache-${repeat}`, {}) } : {};
      const ours =
        (await secondsFor(() => check(folder, names.slice(0, files), { path, oneCore, env }))) / files;
      runs.push({ ours, usual: await secondsFor(() => markAsUsual(project, { oneCore })) });
    }
    const ms = (side: "ours" | "usual"): string =>
      `${(1000 * median(runs.map((run) => run[side]))).toFixed(0)} ms`;
    const ratio = median(runs.map(({ ours, usual }) => usual / ours));
    console.log(`| ${name} | ${ms("ours")} | ${ms("usual")} | ${ratio.toFixed(1)} |`);
  }
}
