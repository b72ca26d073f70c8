/** The declarations of `stepwise/checks`, made from its source, for a folder that has no node_modules. */
import { readFileSync } from "node:fs";
import { join, posix, relative, sep } from "node:path";
import ts from "typescript";
import { ROOT } from "../src/node/paths.ts";

const ENTRY = "checks/api.d.ts";
const FAST_CHECK = "fast-check.d.ts";

function fastCheckTypes(): string {
  const read = (path: string): string => readFileSync(join(ROOT, "node_modules/fast-check", path), "utf8");
  return `/*\n${read("LICENSE")}*/\n${read(`lib/${FAST_CHECK}`)}`;
}

/** The text of each file, by its path. */
export function apiTypes(): Record<string, string> {
  const source = join(ROOT, "src/core");
  const program = ts.createProgram([join(source, "checks/api.ts")], {
    strict: true,
    target: ts.ScriptTarget.ES2023,
    lib: ["lib.es2023.d.ts"],
    types: [],
    moduleResolution: ts.ModuleResolutionKind.Bundler,
    declaration: true,
    emitDeclarationOnly: true,
    noCheck: true,
    stripInternal: true,
  });
  const files: Record<string, string> = { [FAST_CHECK]: fastCheckTypes() };

  function add(path: string): void {
    if (path in files) return;
    const file = program.getSourceFile(join(source, path.replace(/\.d\.ts$/, ".ts")));
    if (!file) throw new Error(`The types of stepwise/checks need ${path}, which has no source.`);
    program.emit(file, (_, text) => {
      const up = relative(posix.dirname(path), ".").replaceAll(sep, "/");
      files[path] = text.replaceAll('"fast-check"', `"${up}/fast-check.ts"`);
    });
    for (const { fileName } of ts.preProcessFile(files[path] ?? "").importedFiles)
      add(posix.join(posix.dirname(path), fileName).replace(/\.ts$/, ".d.ts"));
  }

  add(ENTRY);
  return files;
}
