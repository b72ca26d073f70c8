import jsTokens from "js-tokens";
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
const UNREAD = /Comment|WhiteSpace|LineTerminator/;
const OPENS = /^[([{]$|^Template(Head|Middle)$/;
const CLOSES = /^[)\]}]$|^Template(Middle|Tail)$/;

/** What is known of the expression between one pair of brackets. */
interface Level {
  /** The `?` signs that await their `:`. */
  questions: number;
  /** The `<` signs that await their `>`. */
  angles: number;
  /** Whether the text since the last `):` could be an arrow function's return type. */
  mayBeType: boolean;
  /** How many times esbuild reads each token here. */
  readings: number;
}

const levelOf = (readings: number): Level => ({ questions: 0, angles: 0, mayBeType: false, readings });

/**
 * In `a ? (b) : c => d`, only the end of `d` shows whether `c` is a return type, so esbuild reads `d` twice. It does
 * the same after `infer T extends`. In a chain, each link doubles the work.
 */
function follow(level: Level, outer: number, token: string, last?: string, beforeLast?: string): void {
  if (token === "?") level.questions++;
  else if (token === "<") level.angles++;
  else if (/^>+$/.test(token)) level.angles = Math.max(0, level.angles - token.length);
  else if (token === ":" && level.questions > 0) {
    level.mayBeType ||= last === ")";
    level.questions--;
  } else if (token === "=>" && level.mayBeType) {
    level.mayBeType = false;
    level.questions++;
    level.readings *= 2;
  } else if (token === "extends" && beforeLast === "infer") level.readings *= 2;
  else if (level.angles === 0 && (token === "=" || token === ",")) level.mayBeType = false;
  else if (token === ";") Object.assign(level, levelOf(outer));
}

/** Refuses a file that is past a limit, before any compiler spends time or stack on it. */
export function sizeProblem(source: string): Problem | undefined {
  if (source.length > LIMITS.sourceCharacters) {
    const message = `This file has ${source.length} characters, and the limit is ${LIMITS.sourceCharacters}.`;
    return { kind: "size", message };
  }
  const outers: Level[] = [];
  let level = levelOf(1);
  let [offset, readings] = [0, 0];
  let [last, beforeLast]: (string | undefined)[] = [];
  const here = (message: string): Problem => ({
    kind: "size",
    message,
    line: source.slice(0, offset).split("\n").length,
  });
  for (const { type, value } of jsTokens(source)) {
    readings += level.readings * value.length;
    if (readings > LIMITS.charactersRead)
      return here("This chain of ? : and => is too tangled to read. Split it into separate steps, with if.");
    if (!UNREAD.test(type)) {
      const token = type === "Punctuator" || type === "IdentifierName" ? value : type;
      if (CLOSES.test(token)) level = outers.pop() ?? level;
      if (OPENS.test(token)) {
        if (outers.push(level) > LIMITS.nesting)
          return here(`Brackets here are nested more than ${LIMITS.nesting} deep.`);
        level = levelOf(level.readings);
      }
      follow(level, outers.at(-1)?.readings ?? 1, token, last, beforeLast);
      [last, beforeLast] = [token, last];
    }
    offset += value.length;
  }
  return ARROW_CHAIN.test(source) ? TOO_DEEP : undefined;
}
