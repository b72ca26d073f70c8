import type TypeScript from "typescript";
import { COMPILER_OPTIONS, GLOBALS } from "./environment.ts";
import { joinLibraries, type Libs } from "./library.ts";

export const PROGRAM_FILE = "/program.ts";
export const HELPERS_FILE = "/helpers.d.ts";
const GLOBALS_FILE = "/globals.d.ts";
const LIB_FILE = "/lib/lib.d.ts";
/** `@ts-ignore` would earn the marks for having no type errors. It becomes `@ts_ignore`, which keeps all offsets. */
const SILENCER = /@ts-(?=nocheck|ignore|expect-error)/gi;
/** As a directive, this would make the service drop the libraries, and the next program pay to read them again. */
const NO_LIBRARIES = /(?<=\s)no-default-lib(?=\s*=\s*["'])/gi;

/**
 * Makes this source PROGRAM_FILE, with these helpers in scope. The service answers for it until the next call. It
 * reuses its work if they are the same as last time, unless told to start `afresh`.
 */
export type OpenProgram = (
  source: string,
  declarations: string,
  afresh?: boolean,
) => TypeScript.LanguageService;

export function isLibFile(file: TypeScript.SourceFile): boolean {
  return file.fileName === LIB_FILE;
}

/** One language service serves every program in turn, so the libraries are parsed only once. */
export function createProject(ts: typeof TypeScript, libs: Libs): OpenProgram {
  const { lib = [], ...options } = ts.convertCompilerOptionsFromJson(COMPILER_OPTIONS, "/").options;
  const library = joinLibraries(ts, libs, lib);
  const files = new Map([
    [GLOBALS_FILE, GLOBALS],
    [PROGRAM_FILE, ""],
    [HELPERS_FILE, ""],
  ]);
  let version = 0;
  const readFile = (path: string): string | undefined => (path === LIB_FILE ? library : files.get(path));

  const service = ts.createLanguageService({
    getCompilationSettings: () => options,
    getScriptFileNames: () => [...files.keys()],
    getScriptVersion: (path) => (path === PROGRAM_FILE || path === HELPERS_FILE ? `${version}` : ""),
    getScriptSnapshot(path) {
      const text = readFile(path);
      return text === undefined ? undefined : ts.ScriptSnapshot.fromString(text);
    },
    getCurrentDirectory: () => "/",
    getDefaultLibFileName: () => LIB_FILE,
    fileExists: (path) => readFile(path) !== undefined,
    readFile,
  });

  // The libraries are read here, so that the first program does not pay for them.
  service.getProgram();

  return (source, declarations, afresh = false) => {
    const text = source.replace(SILENCER, "@ts_").replace(NO_LIBRARIES, "no_default_lib");
    if (afresh || text !== files.get(PROGRAM_FILE) || declarations !== files.get(HELPERS_FILE)) version++;
    files.set(PROGRAM_FILE, text).set(HELPERS_FILE, declarations);
    return service;
  };
}
