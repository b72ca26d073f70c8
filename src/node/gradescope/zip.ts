import { existsSync, readdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join, relative, sep } from "node:path";
import { strToU8, type Zippable, zipSync } from "fflate";
import { isCarried } from "../../core/exercises/inline/exercise.ts";
import type { Catalogue } from "../../core/exercises/inline/privateTests.ts";
import { packJson } from "../../core/exercises/packJson.ts";
import { FALLBACK } from "../../core/grading/gradescope/results.ts";
import type { Lab } from "../../core/labs/lab.ts";
import { AUTOGRADER_DIR, ENGINE_FILE, PACKS_FILE, ROOT } from "../paths.ts";
import { RUN, SETUP } from "./scripts.ts";
import { UNBUNDLED } from "./unbundled.ts";

const IN_EVERY_PACKAGE = /^(package\.json|LICENSE.*)$/;
const EXECUTABLE = { os: 3, attrs: 0o100755 << 16 };

const zipPath = (from: string, path: string): string => relative(from, path).replaceAll(sep, "/");

function filesIn(folder: string, under: string, isWanted: (path: string) => boolean): Zippable {
  const files: Zippable = {};
  for (const name of readdirSync(folder, { recursive: true, encoding: "utf8" })) {
    const path = name.replaceAll(sep, "/");
    if (isWanted(path)) files[`${under}/${path}`] = readFileSync(join(folder, name));
  }
  return files;
}

function packageFiles([name, wanted]: [string, RegExp]): Zippable {
  const folders = createRequire(join(ROOT, "package.json")).resolve.paths(name) ?? [];
  const folder = folders.map((each) => join(each, name)).find((each) => existsSync(each));
  if (!folder) throw new Error(`The Stepwise package is incomplete: ${name} is missing.`);
  return filesIn(folder, `node_modules/${name}`, (path) => wanted.test(path) || IN_EVERY_PACKAGE.test(path));
}

/** A small copy of the Stepwise package that grades one lab, and needs nothing but Node. */
export function autograderZip(lab: Lab, packs: Catalogue): Uint8Array {
  const json = (value: unknown): Uint8Array => strToU8(JSON.stringify(value));
  const bundle = zipPath(ROOT, AUTOGRADER_DIR);
  const inlineTests = Object.fromEntries(
    Object.entries(packs.inlineTests ?? {}).filter(([id]) => isCarried(lab, id)),
  );
  // Grading needs the private cases, and a solution only for private tests to compare with.
  const inline = lab.own?.map((one) => (inlineTests[one.id] ? one : { ...one, solution: undefined }));
  return zipSync({
    "setup.sh": [strToU8(SETUP), EXECUTABLE],
    run_autograder: [strToU8(RUN), EXECUTABLE],
    "fallback.json": json(FALLBACK),
    "lab.json": json({ ...lab, own: inline }),
    "own-tests.json": json(inlineTests),
    "package.json": json({ private: true, type: "module" }),
    "bin/stepwise.js": strToU8(`import "../${bundle}/autograder.js";\n`),
    [zipPath(ROOT, PACKS_FILE)]: json(lab.exercises.flatMap(({ id }) => packs.get(id) ?? []).map(packJson)),
    [zipPath(ROOT, ENGINE_FILE)]: readFileSync(ENGINE_FILE),
    ...filesIn(AUTOGRADER_DIR, bundle, (path) => path.endsWith(".js")),
    ...Object.assign({}, ...Object.entries(UNBUNDLED).map(packageFiles)),
  });
}
