import type TypeScript from "typescript";
import { COMPILER_OPTIONS, GLOBALS } from "./environment.ts";
import { joinLibraries, type Libs } from "./library.ts";

export const PROGRAM_FILE = "/program.ts";
const HELPERS_FILE = "/helpers.d.ts";
const GLOBALS_FILE = "/globals.d.ts";
const LIB_FILE = "/lib/lib.d.ts";
/** `@ts-ignore` would earn the marks for having no type errors. It becomes `@ts_ignore`, which keeps all offsets. */
const SILENCER = /@ts-(?=nocheck|ignore|expect-error)/gi;

/** Makes this source PROGRAM_FILE, with these helpers in scope. The service answers for it until the next call. */
export type OpenProgram = (source: string, declarations: string) => TypeScript.LanguageService;

export function isLibFile(file: TypeScript.SourceFile): boolean {
  return file.fileName === LIB_FILE;
}

/** One language service serves every program in turn, so the libraries are parsed only once. */
export function createProject(ts: typeof TypeScript, libs: Libs): OpenProgram {
  const { lib = [], ...options } = ts.convertCompilerOptionsFromJson(COMPILER_OPTIONS, "/").options;
  const library = joinLibraries(ts, libs, lib);
  const files = new Map([[GLOBALS_FILE, GLOBALS]]);
  const readFile = (path: string): string | undefined => (path === LIB_FILE ? library : files.get(path));

  const service = ts.createLanguageService({
    getCompilationSettings: () => options,
    getScriptFileNames: () => [...files.keys()],
    // The text serves as the version, since it changes exactly when the file does.
    getScriptVersion: (path) => files.get(path) ?? "",
    getScriptSnapshot(path) {
      const text = readFile(path);
      return text === undefined ? undefined : ts.ScriptSnapshot.fromString(text);
    },
    getCurrentDirectory: () => "/",
    getDefaultLibFileName: () => LIB_FILE,
    fileExists: (path) => readFile(path) !== undefined,
    readFile,
  });

  return (source, declarations) => {
    files.set(PROGRAM_FILE, source.replace(SILENCER, "@ts_")).set(HELPERS_FILE, declarations);
    return service;
  };
}
