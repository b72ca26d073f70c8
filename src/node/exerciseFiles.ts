import { existsSync } from "node:fs";
import { readdir, readFile, writeFile } from "node:fs/promises";
import { basename, dirname, join, posix, relative, sep } from "node:path";
import type * as Esbuild from "esbuild-wasm";
import { z } from "zod";
import { API_MODULE } from "../checks/module.ts";
import type { ExerciseFiles } from "../packs/build.ts";
import { RECORDED_FILE, type Sample, type Samples } from "../packs/samples.ts";
import { AuthorError } from "../packs/task.ts";
import { decodeText } from "../packs/text.ts";

export interface ExerciseFolder extends ExerciseFiles {
  saveRecorded(id: string, recorded: Samples["recorded"]): Promise<void>;
}

/** A folder laid out like `exercises/`: every folder in it that holds a `task.md` is an exercise. */
export async function openExerciseFolder(root: string, esbuild: typeof Esbuild): Promise<ExerciseFolder> {
  const describe = (path: string): string => relative(process.cwd(), join(root, path)) || ".";
  if (!existsSync(root)) throw new AuthorError(describe(""), "There is no such folder.");
  const ids = (await readdir(root, { recursive: true }))
    .filter((path) => basename(path) === "task.md" && !path.includes("node_modules"))
    .map((path) => dirname(path).split(sep).join("/"))
    .sort();
  const badId = ids.find((id) => !/^[a-z0-9][a-z0-9-]*(\/[a-z0-9][a-z0-9-]*)*$/.test(id));
  if (badId !== undefined) {
    const rule = "An exercise is a folder inside this one, named with small letters, digits and hyphens.";
    throw new AuthorError(describe(`${badId}/task.md`), rule);
  }

  async function read(path: string): Promise<string> {
    if (!existsSync(join(root, path))) throw new AuthorError(describe(path), "This file is missing.");
    return decodeText(await readFile(join(root, path)));
  }

  // esbuild's browser build has no file system of its own.
  const fromFolder: Esbuild.Plugin = {
    name: "exercise-folder",
    setup(build) {
      build.onResolve({ filter: /./ }, ({ path, importer, kind }) => {
        if (path === API_MODULE) return { path, external: true };
        if (kind !== "entry-point" && !path.startsWith(".")) {
          return { errors: [{ text: `Checks can import only "${API_MODULE}" and files of their own.` }] };
        }
        const file = posix.join(posix.dirname(importer), path).replace(/(\.ts)?$/, ".ts");
        if (file.endsWith("/solution.ts"))
          return { errors: [{ text: "Checks must not import the solution." }] };
        if (!existsSync(join(root, file)))
          return { errors: [{ text: `There is no file ${describe(file)}.` }] };
        return { path: file, namespace: "exercise" };
      });
      build.onLoad({ filter: /./ }, async ({ path }) => ({ contents: await read(path), loader: "ts" }));
    },
  };

  async function bundle(path: string): Promise<string> {
    await read(path);
    const options = {
      bundle: true,
      write: false,
      format: "cjs",
      target: "es2022",
      logLevel: "silent",
    } as const;
    try {
      const { outputFiles } = await esbuild.build({ ...options, entryPoints: [path], plugins: [fromFolder] });
      return outputFiles.map((file) => file.text).join("");
    } catch (error) {
      const first = (error as Partial<Esbuild.BuildFailure>).errors?.[0];
      if (!first) throw error;
      const file = first.location?.file.replace(/^exercise:/, "") ?? path;
      throw new AuthorError(describe(file), first.text, first.location?.line);
    }
  }

  async function programsIn(folder: string): Promise<Sample[]> {
    const names = existsSync(join(root, folder)) ? await readdir(join(root, folder)) : [];
    const paths = names.filter((name) => name.endsWith(".ts")).map((name) => `${folder}/${name}`);
    return Promise.all(
      paths.sort().map(async (path) => ({
        file: describe(path),
        name: posix.basename(path),
        source: await read(path),
      })),
    );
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
    right: await programsIn(`${id}/right`),
    wrong: await programsIn(`${id}/wrong`),
    recorded: await recordedIn(`${id}/${RECORDED_FILE}`),
  });

  return { ids, read, bundle, describe, samples, saveRecorded };
}
