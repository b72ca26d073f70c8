import { excessIn } from "./compilerWork.ts";
import { type Lexeme, lexemesOf, nestingOf } from "./lexemes.ts";
import { LIMITS } from "./limits.ts";
import type { Problem } from "./types.ts";

export const TOO_DEEP: Problem = {
  kind: "size",
  message:
    "This file is nested too deeply to read. Look for a very long chain of else if, operators or method calls.",
};

/**
 * Each arrow of `x => x => x => …` costs esbuild much stack, and its time grows faster than their number.
 * Chromium's stack can give out near 300, and WebKit's never cuts the work short.
 */
const ARROW_CHAIN = new RegExp(`(?:=>[\\w$: ()]+(?==>)){${LIMITS.nesting - 1}}`);

function tooDeepIn(lexemes: readonly Lexeme[]): Problem | undefined {
  let depth = 0;
  for (const lexeme of lexemes) {
    const { opens, closes } = nestingOf(lexeme);
    depth = Math.max(0, depth - Number(closes)) + Number(opens);
    if (depth > LIMITS.nesting)
      return {
        kind: "size",
        message: `Brackets here are nested more than ${LIMITS.nesting} deep.`,
        line: lexeme.line,
      };
  }
  return undefined;
}

/** Refuses a file that is past a limit, before any compiler spends time or stack on it. */
export function sizeProblem(source: string): Problem | undefined {
  if (source.length > LIMITS.sourceCharacters) {
    const message = `This file has ${source.length} characters, and the limit is ${LIMITS.sourceCharacters}.`;
    return { kind: "size", message };
  }
  const lexemes = lexemesOf(source);
  return tooDeepIn(lexemes) ?? (ARROW_CHAIN.test(source) ? TOO_DEEP : excessIn(lexemes, source));
}
