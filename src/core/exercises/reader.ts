/** `readFile` is a helper that carries an exercise's text files, so it goes wherever helpers go. */
import { filesOf } from "../sandbox/files.ts";
import type { TextFiles } from "../sandbox/types.ts";
import type { Pack, PackHelper } from "./pack.ts";

export const READ_FILE = "readFile";

const DECLARATION = `/**
 * Gives all the text of a file, as one string.
 * To get its lines, add \`.split("\\n")\`.
 * @param name The file's name, in quotes.
 */
declare function ${READ_FILE}(name: string): string;`;

export function readerOf(files: TextFiles): PackHelper {
  const code = `(function (probes) { return { ${READ_FILE}: probes.readFile }; })`;
  // What a learner is shown in place of its code.
  const source = `// ${READ_FILE} gives all the text of a file, as one string.
const text: string = ${READ_FILE}("${Object.keys(files)[0]}");
// This cuts the text into its lines.
const lines: string[] = text.split("\\n");`;
  // No exercise's id has a capital letter.
  const id = READ_FILE;
  return {
    id,
    name: READ_FILE,
    declaration: DECLARATION,
    source,
    program: { code, names: [READ_FILE], files },
  };
}

/** The exercise's own files, and those of all that it uses. */
export function textFilesOf({ helpers }: Pack): TextFiles | undefined {
  return filesOf(helpers);
}

/** The helpers that are other exercises' functions. */
export function withoutReader(helpers: readonly PackHelper[]): PackHelper[] {
  return helpers.filter(({ id }) => id !== READ_FILE);
}

/** Each helper once, after one reader that has all their files. `refuse` is given a name that two texts share. */
export function joinHelpers(helpers: readonly PackHelper[], refuse: (name: string) => never): PackHelper[] {
  const files = new Map<string, string>();
  for (const [name, text] of helpers.flatMap((helper) => Object.entries(filesOf([helper]) ?? {}))) {
    if ((files.get(name) ?? text) !== text) refuse(name);
    files.set(name, text);
  }
  const functions = new Map(withoutReader(helpers).map((helper) => [helper.id, helper]));
  return [...(files.size > 0 ? [readerOf(Object.fromEntries(files))] : []), ...functions.values()];
}
