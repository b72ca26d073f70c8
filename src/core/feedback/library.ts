import type TypeScript from "typescript";

/** The text of one of TypeScript's own libraries, by a name such as `lib.es5.d.ts`. */
export type Libs = (name: string) => string | undefined;

const REFERENCE = /^\/\/\/ <reference lib="(.+)" \/>/gm;

/**
 * These libraries and all that they refer to, as one file. Across files, TypeScript would merge the many parts of
 * `Array` and `String` again for each program.
 */
export function joinLibraries(ts: typeof TypeScript, libs: Libs, roots: readonly string[]): string {
  const texts = new Map<string, string>();
  function add(name: string): void {
    if (texts.has(name)) return;
    const text = libs(name);
    if (text === undefined) throw new Error(`TypeScript's library ${name} is missing.`);
    texts.set(name, text.replace(REFERENCE, ""));
    for (const [, other] of text.matchAll(REFERENCE)) add(`lib.${other}.d.ts`);
  }
  roots.forEach(add);
  // TypeScript's own order, which decides the order of overloads. Its types leave this list out.
  const order = (ts as unknown as { libs: string[] }).libs.map((name) => `lib.${name}.d.ts`);
  return [...texts]
    .sort(([a], [b]) => order.indexOf(a) - order.indexOf(b))
    .map(([, text]) => text)
    .join("\n");
}
