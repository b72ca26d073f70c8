/** The usual way to mark a file. Its one test only loads the function, which flatters it. */
import { symlinkSync } from "node:fs";
import { availableParallelism } from "node:os";
import { join } from "node:path";
import pLimit from "p-limit";
import { declarationsOf, functionNameOf, type SolvedPack } from "../../src/core/exercises/pack.ts";
import { GLOBALS } from "../../src/core/feedback/environment.ts";
import { ROOT } from "../../src/node/paths.ts";
import { labPacks } from "./inventedClass.ts";
import { type Conditions, folderWith, node, secondsFor } from "./run.ts";

const MODULES = join(ROOT, "node_modules");
const TSCONFIG = JSON.stringify({
  compilerOptions: {
    strict: true,
    target: "es2023",
    module: "esnext",
    lib: ["es2023"],
    types: [],
    skipLibCheck: true,
  },
  files: ["work.ts", "globals.d.ts"],
});

export function projectFor(pack: SolvedPack, name: string | number): string {
  const folder = folderWith(`project-${name}`, {
    "tsconfig.json": TSCONFIG,
    "globals.d.ts": GLOBALS + declarationsOf(pack.helpers),
    "work.ts": `${pack.solution.source}\nexport default ${functionNameOf(pack)};\n`,
    "work.test.ts": `import { expect, test } from "vitest";
import work from "./work.ts";
test("is there", () => expect(work).toBeTypeOf("function"));`,
  });
  symlinkSync(MODULES, join(folder, "node_modules"), "junction");
  return folder;
}

export async function markAsUsual(folder: string, conditions?: Conditions): Promise<void> {
  await node(folder, [join(MODULES, "typescript/bin/tsc"), "--noEmit"], conditions);
  await node(folder, [join(MODULES, "vitest/vitest.mjs"), "run", "--no-cache"], conditions);
}

/** With every core kept busy, and after one run to fill the system's caches. */
export async function usualSecondsPerFile(): Promise<number> {
  const cores = availableParallelism();
  const packs = await labPacks();
  const folders = Array.from({ length: cores }, () => packs)
    .flat()
    .map(projectFor);
  for (const folder of folders.slice(0, 1)) await markAsUsual(folder);
  return (
    (await secondsFor(() => pLimit(cores).map(folders, (folder) => markAsUsual(folder)))) / folders.length
  );
}
