import { dirname, join } from "node:path";
import { createTypeChecker, type TypeChecker } from "../feedback/typeChecker.ts";

/** TypeScript is slow to load, so only those who check types wait for it. Keep the result for many files. */
export async function loadTypeChecker(): Promise<TypeChecker> {
  const { default: ts } = await import("typescript");
  const libFolder = dirname(ts.getDefaultLibFilePath({}));
  return createTypeChecker(ts, (name) => ts.sys.readFile(join(libFolder, name)));
}
