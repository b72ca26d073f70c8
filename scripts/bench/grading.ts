/** Times the built `stepwise grade` from start to exit: reading the zip, checking, similarity and the reports. */
import { readFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { join } from "node:path";
import { Worker } from "node:worker_threads";
import { ROOT } from "../../src/node/paths.ts";
import { classZip, LAB_FILE, labPacks } from "./inventedClass.ts";
import { folderWith, node, secondsFor } from "./run.ts";
import { usualSecondsPerFile } from "./usualTools.ts";

interface Graded {
  students: number;
  files: number;
  seconds: number;
  cpuSeconds: number;
  peakMegabytes: number;
  results: string;
}

const LARGE = 10;
const BUSY_THREADS_PER_CORE = 2;
const SAVE_USAGE = `if (require("node:worker_threads").isMainThread)
  process.on("exit", () => require("node:fs").writeFileSync("usage.json", JSON.stringify(process.resourceUsage())));`;

async function grade(students: number, name: string): Promise<Graded> {
  const folder = folderWith(`${name}-${students}`, {
    "lab.yaml": LAB_FILE,
    "class.zip": await classZip(students),
    "usage.cjs": SAVE_USAGE,
  });
  const command = [join(ROOT, "bin/stepwise.js"), "grade", "lab.yaml", "class.zip", "--out", "out"];
  const workers = ["--workers", String(availableParallelism())];
  const seconds = await secondsFor(() => node(folder, ["--require", "./usage.cjs", ...command, ...workers]));
  const usage: NodeJS.ResourceUsage = JSON.parse(readFileSync(join(folder, "usage.json"), "utf8"));
  const results = readFileSync(join(folder, "out/results.json"), "utf8");
  const files = results.match(/"verdict":"(pass|fail)"/g)?.length ?? 0;
  if (files !== students * (await labPacks()).length) throw new Error(`Only ${files} files were graded.`);
  const cpuSeconds = (usage.userCPUTime + usage.systemCPUTime) / 1e6;
  return { students, files, seconds, cpuSeconds, peakMegabytes: usage.maxRSS / 1024, results };
}

const idleRuns = new Map<number, Graded>();

/** One run serves each benchmark that needs it. */
async function gradeIdle(students: number): Promise<Graded> {
  const graded = idleRuns.get(students) ?? (await grade(students, "idle"));
  idleRuns.set(students, graded);
  return graded;
}

function print({ students, files, seconds, cpuSeconds, peakMegabytes }: Graded): void {
  console.log(
    `${students} hand-ins, ${files} distinct files: ${seconds.toFixed(1)} s (${cpuSeconds.toFixed(1)} s of CPU), ${peakMegabytes.toFixed(0)} MB at the peak`,
  );
}

export async function benchClass(students: number, alsoLarge: boolean): Promise<void> {
  const usual = await gradeIdle(students);
  print(usual);
  if (!alsoLarge) return;
  const large = await gradeIdle(LARGE * students);
  print(large);
  console.log(`${LARGE} times the class took ${(large.seconds / usual.seconds).toFixed(1)} times as long`);
}

export async function benchRatio(students: number): Promise<void> {
  const { seconds, files } = await gradeIdle(students);
  const [ours, usual] = [seconds / files, await usualSecondsPerFile()];
  console.log(`stepwise grade: ${(ours * 1000).toFixed(1)} ms a file`);
  console.log(`tsc --noEmit and vitest run: ${(usual * 1000).toFixed(1)} ms a file`);
  console.log(`${(usual / ours).toFixed(1)} times as fast, on the same cores`);
}

export async function benchLoad(students: number): Promise<void> {
  const idle = await gradeIdle(students);
  const length = BUSY_THREADS_PER_CORE * availableParallelism();
  const busy = Array.from({ length }, () => new Worker("for (;;);", { eval: true }));
  const loaded = await grade(students, "loaded").finally(() =>
    Promise.all(busy.map((one) => one.terminate())),
  );
  const isSame = idle.results === loaded.results;
  console.log(
    `${idle.seconds.toFixed(1)} s idle, and ${loaded.seconds.toFixed(1)} s beside ${length} busy threads`,
  );
  console.log(isSame ? "The results are identical, byte for byte" : "THE RESULTS DIFFER");
  if (!isSame) process.exitCode = 1;
}
