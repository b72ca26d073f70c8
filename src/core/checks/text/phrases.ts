import { isDenied } from "./denial.ts";
import { countSteps } from "./reading.ts";
import { numberAt, stem, type Token, tokenise } from "./tokens.ts";

/** Where a phrase stands among tokens. `value` is the number in the place of its `#`. */
export interface Match {
  start: number;
  end: number;
  value?: number;
}

/** How many words may stand between a phrase and its value, as in `the number was in fact 42`. */
const MOST_FILLERS = 2;
const PLURAL_ENDINGS = ["s", "es", "ies"];

const parsed = new Map<string, Token[][]>();

/** The words before a phrase's `#`, and those after it if it has one. */
function parse(phrase: string): Token[][] {
  const parts = parsed.get(phrase) ?? phrase.split("#").map(tokenise);
  parsed.set(phrase, parts);
  return parts;
}

/** Where the words end, if the tokens spell them from `start`. `toolow` spells `too low`, but `1 2` does not spell `12`. */
function spell(tokens: readonly Token[], start: number, words: readonly Token[]): number | undefined {
  const [first, wantedFirst] = [tokens[start], words[0]];
  // A quick way out, as nearly every attempt differs in its first letter.
  if (wantedFirst && first?.text[0] !== wantedFirst.text[0]) return undefined;
  const wanted = words.map(spelling).join("");
  let end = start;
  for (let matched = 0; matched < wanted.length; end++) {
    const token = tokens[end];
    if (!token || !wanted.startsWith(spelling(token), matched)) return undefined;
    matched += spelling(token).length;
  }
  return end;
}

function spelling(token: Token): string {
  return token.isNumber ? `<${token.text}>` : token.text;
}

/** What follows a count: its noun as singular, plural, `guess(es)` or `try/tries`, then the other words. */
function spellAfterCount(
  tokens: readonly Token[],
  start: number,
  words: readonly Token[],
): number | undefined {
  const [noun, ...rest] = words;
  if (!noun) return start;
  const isNoun = (token: Token | undefined): boolean =>
    token !== undefined && stem(token.text) === stem(noun.text);
  if (!isNoun(tokens[start])) return spell(tokens, start, words);
  const next = tokens[start + 1];
  const bothForms =
    next && /^\s*[(/]$/.test(next.gap) && (isNoun(next) || PLURAL_ENDINGS.includes(next.text));
  return spell(tokens, start + (bothForms ? 2 : 1), rest);
}

function matchAt(
  tokens: readonly Token[],
  start: number,
  [before = [], after]: readonly Token[][],
  fillers: number,
): Match | undefined {
  const end = spell(tokens, start, before);
  if (end === undefined || !after) return end === undefined ? undefined : { start, end };
  if (fillers > 0 && tokens[end + fillers]?.sentence !== tokens[end - 1]?.sentence) return undefined;
  if (before.length === 0 && tokens[start]?.gap === "." && tokens[start - 1]?.isNumber) return undefined;
  const number = numberAt(tokens, end + fillers);
  const last = number && spellAfterCount(tokens, number.end, after);
  if (last === undefined || isDenied(tokens, { start })) return undefined;
  if (fillers > 0 && isDenied(tokens, { start: end + fillers })) return undefined;
  return { start, end: last, value: number?.value };
}

/** Every place where the tokens say a phrase. A `#` in it stands for a number, which must not be denied. */
export function findPhrase(tokens: readonly Token[], phrase: string): Match[] {
  const parts = parse(phrase);
  const mostFillers = phrase.includes(" #") ? MOST_FILLERS : 0;
  for (let fillers = 0; fillers <= mostFillers; fillers++) {
    countSteps(tokens.length);
    const matches: Match[] = [];
    for (let start = 0; start < tokens.length; start++) {
      const match = matchAt(tokens, start, parts, fillers);
      if (match) matches.push(match);
    }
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
    else found.push(...words.filter((word) => matchAt(tokens, index, parse(word), 0)));
  }
  return found;
}

/** Fills in a phrase's `#`, with its noun to match: `withValue("# guesses left", 1)` is `1 guess left`. */
export function withValue(phrase: string, value: number): string {
  return phrase.replace(/#( \w+)?/, (_, noun = "") => value + (value === 1 ? stem(noun) : noun));
}
