import { existsSync, realpathSync, statSync } from "node:fs";
import { readdir, readFile, writeFile } from "node:fs/promises";
import { basename, dirname, join, resolve, sep, win32 } from "node:path";
import type * as Esbuild from "esbuild-wasm";
import { z } from "zod";
import { InputError } from "../core/base/inputError.ts";
import type { Bundle, ExerciseFiles } from "../core/exercises/files.ts";
import { EXERCISE_ID, extensionOf } from "../core/exercises/pack.ts";
import { applyEdit } from "../core/exercises/sampleEdit.ts";
import {
  PLAN_SAMPLE_EXTENSION,
  RECORDED_FILE,
  SAMPLE_EXTENSION,
  type Sample,
  type Samples,
} from "../core/exercises/samples.ts";
import { bundleChecks, readAuthorFile, shownPath } from "./bundleChecks.ts";

export interface ExerciseFolder extends ExerciseFiles {
  saveRecorded(id: string, recorded: Samples["recorded"]): Promise<void>;
}

/** A folder laid out like `exercises/`: every folder in it that holds a `task.md` is an exercise. */
export async function openExerciseFolder(root: string, esbuild: typeof Esbuild): Promise<ExerciseFolder> {
  const describe = (path: string): string => shownPath(join(root, path));
  if (!statSync(root, { throwIfNoEntry: false })?.isDirectory())
    throw InputError.at(describe(""), "There is no such folder.");
  const ids = (await readdir(root, { recursive: true }))
    .filter((path) => basename(path) === "task.md" && !path.includes("node_modules"))
    .map((path) => dirname(path).split(sep).join("/"))
    .sort();
  const badId = ids.find((id) => !EXERCISE_ID.test(id));
  if (badId !== undefined) {
    const rule = "An exercise is a folder inside this one, named with small letters, digits and hyphens.";
    throw InputError.at(describe(`${badId}/task.md`), rule);
  }

  const has = (path: string): boolean => existsSync(join(root, path));
  const read = async (path: string): Promise<string> => readAuthorFile(join(root, path));
  const bundle = (path: string): Promise<Bundle> => bundleChecks(esbuild, root, path);

  function attachment(id: string, path: string): ReturnType<ExerciseFiles["attachment"]> {
    const folder = realpathSync(join(root, id));
    const written = resolve(folder, path);
    // A link may lead elsewhere.
    const file = existsSync(written) ? realpathSync(written) : written;
    if (win32.isAbsolute(path) || !file.startsWith(folder + sep)) return "outside";
    const stats = existsSync(file) ? statSync(file) : undefined;
    return stats?.isFile() ? { size: stats.size, read: () => readFile(file) } : "missing";
  }

  async function programsIn(id: string, kind: "right" | "wrong"): Promise<Sample[]> {
    const names = has(`${id}/${kind}`) ? await readdir(join(root, id, kind)) : [];
    const samples: Sample[] = [];
    const isPlan = !has(`${id}/solution.ts`);
    for (const name of names
      .filter((name) => (isPlan ? PLAN_SAMPLE_EXTENSION : SAMPLE_EXTENSION).test(name))
      .sort()) {
      const path = `${id}/${kind}/${name}`;
      const [file, text] = [describe(path), await read(path)];
      const solution = `${id}/solution${extensionOf({ kind: isPlan ? "plan" : "program" })}`;
      const source = name.endsWith(".diff") ? applyEdit(file, text, await read(solution)) : text;
      samples.push({ file, name, source });
    }
    return samples;
  }

  async function recordedIn(path: string): Promise<Samples["recorded"]> {
    try {
      return z.record(z.string(), z.string()).parse(JSON.parse(await read(path)));
    } catch {
      // It is only ever made by `verify --record`, which `verify` then asks for.
      return {};
    }
  }

  async function saveRecorded(id: string, recorded: Samples["recorded"]): Promise<void> {
    if (Object.keys(recorded).length === 0) return;
    await writeFile(join(root, id, RECORDED_FILE), `${JSON.stringify(recorded, null, 2)}\n`);
  }

  const samples = async (id: string): Promise<Samples> => ({
    folder: describe(id),
    right: await programsIn(id, "right"),
    wrong: await programsIn(id, "wrong"),
    recorded: await recordedIn(`${id}/${RECORDED_FILE}`),
  });

  return { ids, has, read, attachment, bundle, describe, samples, saveRecorded };
}
