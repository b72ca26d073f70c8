import { existsSync, readFileSync, realpathSync, statSync } from "node:fs";
import { basename, dirname, join, posix, relative } from "node:path";
import { eachMapping, TraceMap } from "@jridgewell/trace-mapping";
import type * as Esbuild from "esbuild-wasm";
import { defined } from "../core/base/defined.ts";
import { InputError } from "../core/base/inputError.ts";
import { decodeText } from "../core/base/text.ts";
import { API_MODULE } from "../core/checks/module.ts";
import type { Bundle } from "../core/exercises/files.ts";

const NAMESPACE = "exercise";

/** How a path is written in a message. */
export function shownPath(path: string): string {
  return relative(process.cwd(), path) || ".";
}

export function readAuthorFile(path: string): string {
  if (!statSync(path, { throwIfNoEntry: false })?.isFile())
    throw InputError.at(shownPath(path), "This file is missing.");
  return decodeText(readFileSync(path), shownPath(path), "Save it in UTF-8.");
}

/** Checks go to students, so they must hold no program. The real path sees through links and other spellings. */
function forbiddenPart(path: string): string | undefined {
  const real = realpathSync.native(path);
  if (basename(real).toLowerCase() === "solution.ts") return "the solution";
  for (let folder = dirname(real); folder !== dirname(folder); folder = dirname(folder)) {
    const name = basename(folder).toLowerCase();
    if (["right", "wrong"].includes(name) && existsSync(join(folder, "../task.md"))) return `from ${name}/`;
  }
  return undefined;
}

// esbuild's browser build has no file system of its own.
function filesUnder(root: string, loaded: string[]): Esbuild.Plugin {
  const refuse = (text: string): Esbuild.OnResolveResult => ({ errors: [{ text }] });
  return {
    name: "exercise-folder",
    setup(build) {
      build.onResolve({ filter: /./ }, ({ path, importer, kind }) => {
        if (path === API_MODULE) return { path, external: true };
        if (kind !== "entry-point" && !path.startsWith("."))
          return refuse(`Checks can import only "${API_MODULE}" and files of their own.`);
        const file = posix.join(posix.dirname(importer), path).replace(/(\.[jt]s)?$/, ".ts");
        if (!existsSync(join(root, file))) return refuse(`There is no file ${shownPath(join(root, file))}.`);
        const forbidden = forbiddenPart(join(root, file));
        return forbidden
          ? refuse(`Checks must not import ${forbidden}.`)
          : { path: file, namespace: NAMESPACE };
      });
      build.onLoad({ filter: /./ }, ({ path }) => {
        loaded.push(path);
        return { contents: readAuthorFile(join(root, path)), loader: "ts" };
      });
    },
  };
}

/** The file and all that it imports, but for `stepwise/checks`, as CommonJS. `inputs` are those files' paths. */
export async function bundleChecks(
  esbuild: typeof Esbuild,
  root: string,
  path: string,
): Promise<Bundle & { inputs: string[]; hasDefault: boolean }> {
  const describe = (file: string): string => shownPath(join(root, file.replace(`${NAMESPACE}:`, "")));
  const inputs: string[] = [];
  readAuthorFile(join(root, path));
  const { outputFiles } = await esbuild
    .build({
      bundle: true,
      write: false,
      format: "cjs",
      target: "es2022",
      logLevel: "silent",
      sourcemap: "external",
      sourcesContent: false,
      outfile: "checks.js",
      entryPoints: [path],
      plugins: [filesUnder(root, inputs)],
    })
    .catch((error: Partial<Esbuild.BuildFailure>) => {
      const first = error.errors?.[0];
      if (!first) throw error;
      throw InputError.at(describe(first.location?.file ?? path), first.text, first.location?.line);
    });
  const textOf = (ending: string): string =>
    defined(
      outputFiles.find((file) => file.path.endsWith(ending)),
      `a ${ending} file`,
    ).text;

  const map = new TraceMap(textOf(".map"));
  const code = textOf(".js");
  const codeLines = code.split("\n");
  const lines: Record<number, string> = {};
  eachMapping(map, ({ generatedLine, generatedColumn, source, originalLine }) => {
    // Indentation is mapped to whatever came before it.
    if (source === null || codeLines[generatedLine - 1]?.[generatedColumn] === " ") return;
    // The written name, since resolving it as an address would fold a leading "../" away.
    const file = map.sources[map.resolvedSources.indexOf(source)] ?? path;
    lines[generatedLine] ??= `${describe(decodeURIComponent(file))}:${originalLine}`;
  });
  // In CommonJS, esbuild lists each export as a getter.
  const hasDefault = /^ {2}default: \(\) => /m.test(code);
  return { code, origin: { file: describe(path), lines }, inputs, hasDefault };
}
