import { LIMITS } from "./limits.ts";
import type { Problem } from "./types.ts";

export const TOO_DEEP: Problem = {
  kind: "size",
  message:
    "This file is nested too deeply to read. Look for a very long chain of else if, operators or method calls.",
};

/** esbuild's time grows as the cube of `x => x => x => …`, and WebKit's stack is too large to cut it short. */
const ARROW_CHAIN = new RegExp(`(?:=>[\\w$: ()]+(?==>)){${LIMITS.syntaxDepth}}`);
const BRACKET_OR_SKIPPED =
  /\/\/.*|\/\*[\s\S]*?(?:\*\/|$)|"(?:\\.|[^"\\\n])*"?|'(?:\\.|[^'\\\n])*'?|[()[\]{}]/g;

/** Refuses a file that is past a limit, before any compiler spends time or stack on it. */
export function sizeProblem(source: string): Problem | undefined {
  if (source.length > LIMITS.sourceCharacters) {
    const message = `This file has ${source.length} characters, and the limit is ${LIMITS.sourceCharacters}.`;
    return { kind: "size", message };
  }
  let depth = 0;
  for (const { 0: token, index } of source.matchAll(BRACKET_OR_SKIPPED)) {
    if (")]}".includes(token)) depth--;
    if ("([{".includes(token) && ++depth > LIMITS.nesting) {
      const line = source.slice(0, index).split("\n").length;
      return { kind: "size", message: `Brackets here are nested more than ${LIMITS.nesting} deep.`, line };
    }
  }
  return ARROW_CHAIN.test(source) ? TOO_DEEP : undefined;
}
