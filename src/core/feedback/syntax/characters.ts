/** Characters that come in with text pasted from a document, and look like others or like nothing. */
import { defined } from "../../base/defined.ts";
import { type Code, endOfLine, isComment, isText, readCode, type Token } from "../code.ts";
import type { Mistake } from "../finding.ts";

const CURLY = /[“”„‘’]/;
const MOST_PASSES = 20;
/** Each pass reads the whole file again, so a huge one is mended a little at each press. */
const MOST_TOKENS_REREAD = 100_000;
const MOST_REPORTED = 20;
const WIDE = "a wide sign";
const STRAIGHTEN = 'Code needs straight quotes, like "this".';

type Lookalike = [pattern: RegExp, name: string, plain: string];

const LOOKALIKES: Lookalike[] = [
  [/[“”„]/, "a curly quote", '"'],
  [/[‘’]/, "a curly quote", "'"],
  [/[–—−]/, "a long dash", "-"],
  [/×/, "a times sign", "*"],
  [/÷/, "a division sign", "/"],
  [/≤/, "a maths sign", "<="],
  [/≥/, "a maths sign", ">="],
  [/≠/, "a maths sign", "!=="],
  ...[..."（）；，：＝｛｝［］＋＜＞！"].map(
    (wide): Lookalike => [new RegExp(wide), WIDE, wide.normalize("NFKC")],
  ),
  [/[\u00A0\u202F]/, "a no-break space", " "],
  [/\u200B/, "a zero-width space", ""],
  [/[\u00AD\u200E\u200F\u2060]/, "an invisible character", ""],
];
const SUSPECT = new RegExp(LOOKALIKES.map(([pattern]) => pattern.source).join("|"), "g");

interface Stray {
  start: number;
  character: string;
  name: string;
  plain: string;
  /** False when the program compiles all the same. */
  breaks: boolean;
}

function straysIn(token: Token): Stray[] {
  if (isComment(token) || token.type === "RegularExpressionLiteral" || token.value.search(SUSPECT) < 0)
    return [];
  return [...token.value.matchAll(SUSPECT)].flatMap(({ 0: character, index }) => {
    const lookalike = LOOKALIKES.find(([pattern]) => pattern.test(character));
    const [, name, plain] = defined(lookalike, "a lookalike");
    const stray = { start: token.start + index, character, name, plain };
    if (!isText(token)) return { ...stray, breaks: plain !== " " };
    // A string may hold any visible character, except a curly quote that was meant to close it.
    const isApostrophe = /^’\p{L}/u.test(token.value.slice(index));
    if (token.isOpen && plain === token.value[0] && !isApostrophe) return { ...stray, breaks: true };
    return plain.trim() === "" ? { ...stray, breaks: false } : [];
  });
}

/** Mends each line up to its first curly quote, since the rest then reads differently. */
function mendOnce({ source, tokens }: Code): string {
  let [mended, done, skipTo] = ["", 0, 0];
  for (const { start, character, plain } of tokens.flatMap(straysIn)) {
    if (start < skipTo) continue;
    mended += source.slice(done, start) + plain;
    done = start + 1;
    if (CURLY.test(character)) skipTo = endOfLine(source, start);
  }
  return mended + source.slice(done);
}

function mend(code: Code): string {
  let now = code;
  const passes = Math.min(MOST_PASSES, MOST_TOKENS_REREAD / code.tokens.length);
  for (let pass = 0; pass < passes; pass++) {
    const source = mendOnce(now);
    if (source === now.source) break;
    now = readCode(source);
  }
  return now.source;
}

function describe({ character, name, plain }: Stray): string {
  const number = `U+${character.charCodeAt(0).toString(16).toUpperCase().padStart(4, "0")}`;
  if (plain === "") return `There is ${name} (${number}) here, which you cannot see. Delete it.`;
  if (plain === " ") return `This is ${name} (${number}), which only looks like a space. Type a plain one.`;
  const advice = CURLY.test(character) ? STRAIGHTEN : `Type ${plain} in its place.`;
  return `${character} is ${name}, which often comes from pasting${name === WIDE ? " or from the keyboard's language" : ""}. ${advice}`;
}

/** Each line's first pasted character, of those that stop a program from compiling (`breaks`) or of the others. */
export function pastedCharacters(code: Code, breaks: boolean): Mistake[] {
  const strays = code.tokens.flatMap(straysIn).filter((stray) => stray.breaks === breaks);
  if (strays.length === 0) return [];
  const fix = { label: "Fix it", source: mend(code) };
  const mistakes: Mistake[] = [];
  let skipTo = 0;
  for (const stray of strays) {
    if (stray.start < skipTo || mistakes.length === MOST_REPORTED) continue;
    mistakes.push({ start: stray.start, end: stray.start + 1, message: describe(stray), fix });
    skipTo = endOfLine(code.source, stray.start);
  }
  return mistakes;
}
