/**
 * esbuild cannot be stopped half-way, so the work that grows faster than a file is estimated before it starts. Each
 * estimate gives the line where it passes its limit.
 */
import { type Lexeme, nestingOf } from "./lexemes.ts";
import { LIMITS } from "./limits.ts";
import type { Problem } from "./types.ts";

/** What is known of the code between one pair of brackets. */
interface Level {
  /** How many times esbuild reads the brackets themselves. */
  outer: number;
  doublings: number;
  /** The `?` signs that await their `:`, and the `<` signs that may await a `>`. */
  questions: number;
  angles: number;
  /** Whether the text since a `):` could be an arrow function's return type. */
  mayBeType: boolean;
}

const levelOf = (outer: number): Level => ({
  outer,
  doublings: 0,
  questions: 0,
  angles: 0,
  mayBeType: false,
});
const readingsAt = ({ outer, doublings, angles }: Level): number => (outer + angles) * 2 ** doublings;
const NEVER_IN_A_TYPE = new Set(["&&", "||", "+", "*", "===", "!==", "let", "const", "return"]);

function follow(level: Level, text: string, last = "", beforeLast = ""): void {
  if (text === ";") Object.assign(level, levelOf(level.outer));
  else if (text === "?") level.questions++;
  else if (text === "<" || text === "<<") level.angles += text.length;
  else if (text.startsWith(">")) level.angles = Math.max(0, level.angles - text.length);
  else if (NEVER_IN_A_TYPE.has(text) && !".<,".includes(last)) level.angles = 0;
  else if (text === "extends" && beforeLast === "infer") level.doublings++;
  else if (text === ":" && level.questions > 0) {
    level.mayBeType ||= last === ")";
    level.questions--;
  } else if (text === "=>" && level.mayBeType) {
    level.mayBeType = false;
    level.questions++;
    level.doublings++;
  } else if (level.angles === 0 && (text === "=" || text === ",")) level.mayBeType = false;
}

/**
 * In `a ? (b) : c => d`, only the end of `d` shows whether `c` is a return type, so `d` is read twice, and each link of
 * a chain doubles the work. The same holds after `infer T extends`. What follows a `<` is tried as a type first.
 */
function rereadingAt(lexemes: readonly Lexeme[]): number | undefined {
  const outers: Level[] = [];
  let level = levelOf(1);
  let read = 0;
  for (const [index, lexeme] of lexemes.entries()) {
    read += readingsAt(level) * lexeme.length;
    if (read > LIMITS.charactersCompiled) return lexeme.line;
    const { opens, closes } = nestingOf(lexeme);
    if (closes) level = outers.pop() ?? level;
    if (opens) {
      outers.push(level);
      level = levelOf(readingsAt(level));
    }
    follow(level, lexeme.text, lexemes[index - 1]?.text, lexemes[index - 2]?.text);
  }
  return undefined;
}

/** An enum's members are worked out, so `b = a + a` doubles a text, and each is copied to wherever it is used. */
function enumGrowthAt(lexemes: readonly Lexeme[]): number | undefined {
  const uses = lexemes.filter(({ text }) => text === "." || text === "[" || text === "=").length;
  let [depth, longest] = [0, 0];
  let member: { length: number; names: number; joins: boolean } | undefined;
  for (const [index, lexeme] of lexemes.entries()) {
    const { text, isName, length, line } = lexeme;
    if (depth === 0) {
      if (text === "{" && lexemes[index - 2]?.text === "enum") depth = 1;
      continue;
    }
    const { opens, closes } = nestingOf(lexeme);
    depth += Number(opens) - Number(closes);
    if (member && (depth === 0 || (depth === 1 && (text === "," || text === ";")))) {
      longest = Math.max(longest, member.length + (member.joins ? member.names * longest : 0));
      if (longest * uses > LIMITS.charactersCompiled) return line;
      member = undefined;
    } else if (member) {
      member.length += length;
      member.names += Number(isName);
      member.joins ||= text === "+" || text === "TemplateHead";
    } else if (text === "=") member = { length: 0, names: 0, joins: false };
  }
  return undefined;
}

/** A list of plain values draws no complaint, however long its line. */
const HARMLESS = /Literal$|^[,[\]{}()]$/;

/** Each of esbuild's errors and warnings comes with a copy of its line. */
function quotingAt(lexemes: readonly Lexeme[], source: string): number | undefined {
  const lines = source.split("\n");
  let quoted = 0;
  return lexemes.find(({ text, line }) => {
    if (!HARMLESS.test(text)) quoted += lines[line - 1]?.length ?? 0;
    return quoted > LIMITS.charactersQuoted;
  })?.line;
}

const DECLARES = /^(let|const|var|class|function|case|[,{])$/;
const CHANGES = /^(\+\+|--|[^=!<>]*=)$/;

/**
 * A complaint about a repeated name, key or case, or a changed constant, also points to the original. esbuild goes
 * through all the text between the two, each time.
 */
function repeatsAt(lexemes: readonly Lexeme[]): number | undefined {
  const scopes = [new Map<string, number>()];
  const constants = new Map<string, number>();
  let [offset, passed] = [0, 0];
  return lexemes.find((lexeme, index) => {
    const { value, isName } = lexeme;
    const [last = "", next = ""] = [lexemes[index - 1]?.text, lexemes[index + 1]?.text];
    const { opens, closes } = nestingOf(lexeme);
    offset += lexeme.length;
    if (closes && scopes.length > 1) scopes.pop();
    if (opens) scopes.push(new Map());
    const firsts = scopes.at(-1);
    if (DECLARES.test(last) && ((isName && !/^(true|false|null)$/.test(value)) || next === ":")) {
      if (!firsts?.has(value)) firsts?.set(value, offset);
      passed += offset - (firsts?.get(value) ?? offset);
      if (last === "const") constants.set(value, offset);
      if (last === "let") constants.delete(value);
    } else if (CHANGES.test(next) && last !== ".") passed += offset - (constants.get(value) ?? offset);
    return passed > LIMITS.charactersQuoted;
  })?.line;
}

const ESTIMATES: [lineOf: typeof quotingAt, message: string][] = [
  [rereadingAt, "The code here is too tangled to read. Split this long chain into separate steps."],
  [enumGrowthAt, "The values of this enum grow too long. Give each one a short, plain value."],
  [quotingAt, "This line is far too long to read. Split it into shorter lines."],
  [
    repeatsAt,
    "This file repeats the same names too many times to read. Look for code that was pasted again and again.",
  ],
];

export function excessIn(lexemes: readonly Lexeme[], source: string): Problem | undefined {
  for (const [lineOf, message] of ESTIMATES) {
    const line = lineOf(lexemes, source);
    if (line !== undefined) return { kind: "size", message, line };
  }
  return undefined;
}
