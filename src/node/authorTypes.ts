/** Types for those who write exercises: the files that their editor reads, and the same check for `verify`. */
import { readFileSync } from "node:fs";
import { mkdir, writeFile } from "node:fs/promises";
import { createRequire } from "node:module";
import { dirname, join, resolve } from "node:path";
import type TypeScript from "typescript";
import { API_MODULE } from "../core/checks/module.ts";
import { declarationsOf, type Pack } from "../core/exercises/pack.ts";
import { COMPILER_OPTIONS, GLOBALS } from "../core/feedback/environment.ts";
import { readAuthorFile, shownPath } from "./bundleChecks.ts";
import { API_TYPES_FILE } from "./paths.ts";

/** In an author's folder. All that is in it is Stepwise's own, and is written afresh. */
export const TYPES_FOLDER = ".stepwise";
const GLOBALS_FILE = "globals.d.ts";

/** Each file is a module, so that a starter, a solution and their variants can all declare one function. */
export const AUTHOR_TSCONFIG = {
  compilerOptions: {
    ...COMPILER_OPTIONS,
    moduleResolution: "bundler",
    allowImportingTsExtensions: true,
    skipLibCheck: true,
    paths: { [API_MODULE]: [`./${TYPES_FOLDER}/checks/api.d.ts`] },
  },
  include: ["**/*.ts", `${TYPES_FOLDER}/${GLOBALS_FILE}`],
};

/** By whole path. */
function typeFiles(root: string, packs: readonly Pack[]): Map<string, string> {
  const helpers = new Map(packs.flatMap((pack) => pack.helpers).map((helper) => [helper.id, helper]));
  const files: Record<string, string> = {
    ...JSON.parse(readFileSync(API_TYPES_FILE, "utf8")),
    [GLOBALS_FILE]: `// Stepwise writes this folder for your editor. Do not edit it.\n${GLOBALS}\n${declarationsOf([...helpers.values()])}\n`,
  };
  return new Map(Object.entries(files).map(([path, text]) => [resolve(root, TYPES_FOLDER, path), text]));
}

/** Declares the API, and the helpers that these packs use. */
export async function writeAuthorTypes(root: string, packs: readonly Pack[]): Promise<void> {
  for (const [path, text] of typeFiles(root, packs)) {
    await mkdir(dirname(path), { recursive: true });
    await writeFile(path, text);
  }
}

/** Gives the type errors of any one of these files of checks and of all that it imports, as `file:line: …`. */
export function checksTypeChecker(files: readonly string[]): (file: string) => string[] {
  const ts: typeof TypeScript = createRequire(import.meta.url)("typescript");
  const root = process.cwd();
  const virtual = typeFiles(root, []);
  const { options } = ts.convertCompilerOptionsFromJson(AUTHOR_TSCONFIG.compilerOptions, root);
  const settings = { ...options, baseUrl: root };
  const disk = ts.createCompilerHost(settings);
  const parsed = new Map<string, TypeScript.SourceFile>();
  const host: TypeScript.CompilerHost = {
    ...disk,
    directoryExists: undefined,
    fileExists: (path) => virtual.has(resolve(path)) || disk.fileExists(path),
    getSourceFile(path, version) {
      const file =
        parsed.get(path) ??
        ts.createSourceFile(path, virtual.get(resolve(path)) ?? readAuthorFile(path), version);
      parsed.set(path, file);
      return file;
    },
  };
  const globals = join(root, TYPES_FOLDER, GLOBALS_FILE);
  const programOf = (some: readonly string[]): TypeScript.Program =>
    ts.createProgram([globals, ...some.map((file) => resolve(file))], settings, host);
  const whole = programOf(files);

  return (entry) =>
    programOf([entry])
      .getSourceFiles()
      .filter((file) => !file.isDeclarationFile)
      .flatMap((file) =>
        whole.getSemanticDiagnostics(file).map(({ start = 0, messageText }) => {
          const line = file.getLineAndCharacterOfPosition(start).line + 1;
          return `${shownPath(file.fileName)}:${line}: ${ts.flattenDiagnosticMessageText(messageText, "\n")}`;
        }),
      );
}
