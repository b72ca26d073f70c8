/** Finds a phrase among tokens. Its words are matched by their letters, and its numbers by their values. */
import { isClose } from "../../base/close.ts";
import { isDenied } from "./denial.ts";
import { decimalPlaces } from "./numbers.ts";
import { isSameWord, singular } from "./plurals.ts";
import { countSteps } from "./reading.ts";
import { type Token, type TokenNumber, tokenise } from "./tokens.ts";
import { numberAt, resultOf, wholeAfter } from "./values.ts";

/** Where a phrase stands among tokens. `value` is the number in the place of its `#`. */
export interface Match {
  start: number;
  end: number;
  value?: number;
}

export interface PhraseOptions {
  /** A phrase's only number is found wherever a `#` would be, so `Total: 5` is in `The total is 5`. */
  asValue?: boolean;
  /** A number with decimals needs just as many, so `7.50` is not in `7.5`. */
  sameDecimals?: boolean;
}

/** A run of words, a number, or a `#`, which may be held to one number. */
type Part =
  | { kind: "words"; words: string[]; letters: string }
  | { kind: "number"; wanted: TokenNumber }
  | { kind: "value"; wanted?: TokenNumber };

/** How many words may stand between a phrase and its value, as in `the number was in fact 42`. */
const MOST_FILLERS = 2;
/** How many words after a count may be singular or plural, as in `1 gold coin is left`. */
const MOST_COUNTED_WORDS = 3;
const PLURAL_ENDINGS = ["s", "es", "ies"];
const MOST_PARSED = 5000;

const parsed = new Map<string, Part[][]>();

function partsOf(text: string, prefersSecond: boolean): Part[] {
  const parts: Part[] = [];
  const tokens = tokenise(text);
  for (let at = 0; at < tokens.length; at++) {
    const { text: word = "", numbers = [] } = tokens[at] ?? {};
    const wanted = numbers.find((number) => number.isSecondReading === prefersSecond) ?? numbers[0];
    const last = parts.at(-1);
    if (wanted) parts.push({ kind: "number", wanted });
    else if (last?.kind !== "words") parts.push({ kind: "words", words: [word], letters: word });
    else Object.assign(last, { words: [...last.words, word], letters: last.letters + word });
    at += (wanted?.length ?? 1) - 1;
  }
  return parts;
}

/** The ways to read a phrase. There are two when it holds something like `100,200`. */
function parse(phrase: string): Part[][] {
  const known = parsed.get(phrase);
  if (known) return known;
  const hasTwo = tokenise(phrase).some(({ numbers }) => numbers.length > 1);
  const readings = (hasTwo ? [false, true] : [false]).map((prefersSecond) =>
    phrase
      .split("#")
      .flatMap((text, index): Part[] =>
        [{ kind: "value" } as const, ...partsOf(text, prefersSecond)].slice(index === 0 ? 1 : 0),
      ),
  );
  if (parsed.size === MOST_PARSED) parsed.clear();
  parsed.set(phrase, readings);
  return readings;
}

/** Where the letters end, if the tokens spell them from `start`. `toolow` and `t o o low` spell `too low`. */
function spell(tokens: readonly Token[], start: number, letters: string): number | undefined {
  let end = start;
  for (let matched = 0; matched < letters.length; end++) {
    const token = tokens[end];
    if (!token || !letters.startsWith(token.text, matched)) return undefined;
    matched += token.text.length;
  }
  return end;
}

/** What follows a count: its first words as singular, plural, `guess(es)` or `try/tries`, then the others. */
function spellAfterCount(
  tokens: readonly Token[],
  start: number,
  words: readonly string[],
): number | undefined {
  let [end, matched] = [start, 0];
  for (const word of words.slice(0, MOST_COUNTED_WORDS)) {
    const [token, next] = [tokens[end], tokens[end + 1]];
    if (!token || !isSameWord(token.text, word)) break;
    const bothForms =
      next &&
      /^\s*[(/]$/.test(next.gap) &&
      (isSameWord(next.text, word) || PLURAL_ENDINGS.includes(next.text));
    end += bothForms ? 2 : 1;
    matched++;
  }
  return spell(tokens, end, words.slice(matched).join("")) ?? spell(tokens, start, words.join(""));
}

function isSame(
  wanted: TokenNumber,
  found: Pick<TokenNumber, "value" | "digits">,
  options: PhraseOptions,
): boolean {
  // A leading zero, as in `3:05`, must be there too.
  if (/^0\d/.test(wanted.digits)) return wanted.digits === found.digits;
  const places = options.sameDecimals ? decimalPlaces(wanted) : 0;
  return isClose(wanted.value, found.value) && (places === 0 || places === decimalPlaces(found));
}

/** Where the wanted number ends, if it starts at this token in either reading. */
function numberEnd(
  tokens: readonly Token[],
  at: number,
  wanted: TokenNumber,
  options: PhraseOptions,
): number | undefined {
  const found = tokens[at]?.numbers.find((number) => isSame(wanted, number, options));
  return found && at + found.length;
}

function matchAt(
  tokens: readonly Token[],
  start: number,
  parts: readonly Part[],
  fillers: number,
  options: PhraseOptions,
): Match | undefined {
  let end: number | undefined = start;
  let value: number | undefined;
  for (let index = 0; index < parts.length && end !== undefined; index++) {
    const part = parts[index] as Part;
    if (part.kind === "words")
      end = index === 0 ? spell(tokens, end, part.letters) : spellAfterCount(tokens, end, part.words);
    else if (part.kind === "number") end = numberEnd(tokens, end, part.wanted, options);
    else {
      const at: number = end + fillers;
      if (fillers > 0 && tokens[at]?.sentence !== tokens[end - 1]?.sentence) return undefined;
      const first = numberAt(tokens, at);
      if (!first || isDenied(tokens, { start }) || isDenied(tokens, { start: at })) return undefined;
      const number = index > 0 && index === parts.length - 1 ? resultOf(tokens, first) : first;
      if (part.wanted && !(tokens[at]?.isNumber && isSame(part.wanted, number, options))) return undefined;
      value ??= number.value;
      // In `4 of 5 lives left`, the count is the 4.
      end = ((index === 0 && parts.length > 1 && wholeAfter(tokens, number.end)) || number).end;
    }
  }
  return end === undefined ? undefined : { start, end, value };
}

function matchesOf(
  tokens: readonly Token[],
  parts: readonly Part[],
  fillers: number,
  options: PhraseOptions = {},
): Match[] {
  countSteps(tokens.length);
  const [first] = parts;
  const initial = first?.kind === "words" ? first.letters[0] : undefined;
  const matches: Match[] = [];
  for (let start = 0; start < tokens.length; start++) {
    // A quick way out, as nearly every attempt differs in its first letter.
    if (initial !== undefined && tokens[start]?.text[0] !== initial) continue;
    const match = matchAt(tokens, start, parts, fillers, options);
    if (match && match.end !== matches.at(-1)?.end) matches.push(match);
  }
  return matches;
}

/** The fewest words between a phrase's first words and some number, as only the nearest can be its value. */
function fewestFillers(
  tokens: readonly Token[],
  parts: readonly Part[],
): { fillers: number; matches: Match[] } {
  const most = parts.findIndex(({ kind }) => kind === "value") > 0 ? MOST_FILLERS : 0;
  for (let fillers = 0; ; fillers++) {
    const matches = matchesOf(tokens, parts, fillers);
    if (matches.length > 0 || fillers === most) return { fillers, matches };
  }
}

function findParts(tokens: readonly Token[], parts: readonly Part[], options: PhraseOptions): Match[] {
  if (parts.some(({ kind }) => kind === "value")) return fewestFillers(tokens, parts).matches;
  const matches = matchesOf(tokens, parts, 0, options);
  if (matches.length > 0 || !options.asValue) return matches;
  if (parts.filter(({ kind }) => kind === "number").length !== 1) return [];
  const open = parts.map((part): Part => (part.kind === "number" ? { kind: "value" } : part));
  const held = parts.map((part): Part => (part.kind === "number" ? { ...part, kind: "value" } : part));
  return matchesOf(tokens, held, fewestFillers(tokens, open).fillers, options);
}

/** Every place where the tokens say a phrase. A `#` in it stands for a number, which must not be denied. */
export function findPhrase(tokens: readonly Token[], phrase: string, options: PhraseOptions = {}): Match[] {
  for (const parts of parse(phrase)) {
    const matches = findParts(tokens, parts, options);
    if (matches.length > 0) return matches;
  }
  return [];
}

/** Which of these words the tokens hold, in order and with repeats, even when they are run together. */
export function findWords(tokens: readonly Token[], words: readonly string[]): string[] {
  countSteps(tokens.length * words.length);
  const found: string[] = [];
  const runTogether = new RegExp(`^(?:${words.join("|")})+$`);
  for (const [index, token] of tokens.entries()) {
    if (runTogether.test(token.text))
      for (const [word] of token.text.matchAll(new RegExp(words.join("|"), "g"))) found.push(word);
    else
      found.push(
        ...words.filter((word) => parse(word).some((parts) => matchAt(tokens, index, parts, 0, {}))),
      );
  }
  return found;
}

/** Fills in a phrase's `#`, with its noun to match: `withValue("# guesses left", 1)` is `1 guess left`. */
export function withValue(phrase: string, value: number): string {
  return phrase.replace(/#(?: (\w+))?/, (_, noun?: string) =>
    noun === undefined ? String(value) : `${value} ${value === 1 ? singular(noun) : noun}`,
  );
}
