import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import type TypeScript from "typescript";
import { createTypeChecker, type TypeChecker } from "../feedback/typeChecker.ts";

/** TypeScript is slow to load, so only those who check types wait for it. Keep the result for many files. */
export async function loadTypeChecker(): Promise<TypeChecker> {
  // An `import` would first scan all 9 MB of it, twice, for its format and its exports.
  const ts: typeof TypeScript = createRequire(import.meta.url)("typescript");
  const libFolder = dirname(ts.getDefaultLibFilePath({}));
  return createTypeChecker(ts, (name) => ts.sys.readFile(join(libFolder, name)));
}
