/** What a downloaded game needs in order to run in a terminal. */
import type TS from "typescript";
import type { TextFiles } from "../../sandbox/types.ts";
import { descendantsOf } from "./file.ts";

/** Node has no `prompt`, and Deno's takes Ctrl+C for an answer, so the game reads its input itself. */
export const PROMPT = `// ---- Outside the browser ----

/** Asks a question in the terminal. The game ends at Ctrl+C, or when there is no more input. */
function prompt(message = ""): string {
  const host = Reflect.get(globalThis, "process" as string);
  if (!host) return globalThis.prompt(message) ?? "";

  host.stdout.write(message + " ");
  const { readSync } = host.getBuiltinModule("node:fs");
  const { Buffer } = host.getBuiltinModule("node:buffer");
  const byte = Buffer.alloc(1);
  const line: number[] = [];
  while (readSync(0, byte, 0, 1, null) === 1) {
    line.push(byte[0]);
    if (byte.toString() === "\\n") break;
  }
  if (line.length === 0) {
    console.log();
    host.exit(0);
  }
  return Buffer.from(line).toString().replace(/\\r?\\n$/, "");
}`;

/** The files are written into the game, so that it stays one file and needs no permission to read the disk. */
export function readerSource(files: TextFiles): string {
  const cases = Object.entries(files).map(
    ([name, text]) => `    case "${name}":\n      return \`${text.replace(/\\|`|\$(?=\{)/g, "\\$&")}\`;`,
  );
  const names = Object.keys(files).join(", ");
  return `// ---- The files ----

/** Gives all the text of a file. The files are kept here, and you can change them. */
function readFile(name: string): string {
  switch (name.replace(/^\\.\\//, "")) {
${cases.join("\n")}
  }
  throw new Error("There is no file called " + name + ". The files are: ${names}.");
}`;
}

/** Node only strips types, so it refuses the few kinds of TypeScript that are more than that. */
function needsCompiling(ts: typeof TS, node: TS.Node): boolean {
  return (
    ts.isEnumDeclaration(node) ||
    ts.isModuleDeclaration(node) ||
    ts.isTypeAssertionExpression(node) ||
    ts.isParameterPropertyDeclaration(node, node.parent)
  );
}

export function howToRun(ts: typeof TS, fileName: string, statements: readonly TS.Node[]): string {
  const isPlain = !statements.flatMap(descendantsOf).some((node) => needsCompiling(ts, node));
  return [
    "// To play, open a terminal in this file's folder, and type one of these. Ctrl+C stops the game.",
    isPlain
      ? `//   node ${fileName}   (Node 22.18 or later)`
      : `//   npx tsx ${fileName}   (Node 22.18 or later)`,
    `//   deno run ${fileName}   (Deno 2.1 or later)`,
    `//   bun ${fileName}`,
  ].join("\n");
}
