import { dirname, join } from "node:path";
import { memoize } from "../core/base/memoize.ts";
import { createTypeChecker, type TypeChecker } from "../core/feedback/typeChecker.ts";
import { loadTypeScript } from "./typeScript.ts";

/** Doc comments are most of the libraries' text, and only an editor shows them. */
const DOC_COMMENT = /\/\*\*.*?\*\//gs;
/** Checking this runs the parts of TypeScript that most programs need, so that they are in the code cache. */
const USUAL_PROGRAM = `
const WORDS: string[] = ["a", "b"];
/** Counts. */
function count(text: string, most = 3): number {
  let total = 0;
  for (let i = 0; i < text.length && total <= most; i++) if (WORDS.includes(text[i])) total += 1;
  for (const word of WORDS.filter((one) => one !== text).sort()) console.log(\`\${word}: \${total}\`);
  while (!Number.isInteger(total)) total = Number(prompt("How many?").trim());
  return total === 0 ? -1 : Math.floor(total / 2);
}`;

/** The checker does more for a deprecated name, and its count must be the same with docs as without. */
export function withoutDocs(library: string): string {
  return library.replace(DOC_COMMENT, (comment) => (comment.includes("@deprecated") ? comment : ""));
}

/** TypeScript is slow to load, so only those who check types wait for it. Keep the result for many files. */
export async function loadTypeChecker({ docs = true } = {}): Promise<TypeChecker> {
  const { ts, saveCache } = loadTypeScript();
  const libFolder = dirname(ts.getDefaultLibFilePath({}));
  const checker = createTypeChecker(ts, (name) => {
    const text = ts.sys.readFile(join(libFolder, name));
    return docs ? text : text && withoutDocs(text);
  });
  if (saveCache) {
    checker.review(USUAL_PROGRAM, "");
    checker.style(USUAL_PROGRAM, "", {});
    saveCache();
  }
  return checker;
}

/** This thread's one checker for marking. */
export const sharedTypeChecker: () => Promise<TypeChecker> = memoize<void, Promise<TypeChecker>>(() =>
  loadTypeChecker({ docs: false }),
);
