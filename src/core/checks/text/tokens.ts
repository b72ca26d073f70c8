/** Printed text as words and numbers, with case, spacing, punctuation, decoration and contractions taken out. */

export interface Token {
  /** In lower case. A number keeps its leading zeros. */
  readonly text: string;
  readonly isNumber: boolean;
  /** All that stands between the token before and this one. */
  readonly gap: string;
  /** Counts up at each line break and each sentence's end. */
  readonly sentence: number;
  /** Counts up with `sentence`, and at a comma, a colon, a dash, a bracket, a picture, or a word such as `but`. */
  readonly clause: number;
}

// biome-ignore lint/suspicious/noControlCharactersInRegex: terminal colours start with the escape character
export const COLOUR = /\u001b\[[0-9;?]*[A-Za-z]/g;
const APOSTROPHE = /[’‘ʼ´`](?=\p{L})/gu;
const INVISIBLE = /[\p{Cf}\p{M}]/gu;
/** `normalize` sorts the accents on a letter, in a time that grows with the square of their number. */
const PILED_MARKS = /([\p{M}\uff9e\uff9f]{30})[\p{M}\uff9e\uff9f]+/gu;
const JOINED_WORDS = /(?<=\p{Ll}{2})(?=\p{Lu}\p{Ll})/gu;
const CONTRACTIONS: [RegExp, string][] = [
  [/\b(?:can'?t|cannot)\b/g, "can not"],
  [/\bwon't\b/g, "will not"],
  [/\b(is|are|was|were|do|does|did|has|have|could|would|should)n'?t\b/g, "$1 not"],
  [/\b(?:you'?ve|you have) got\b/g, "you got"],
  [/\b(that|what)s\b/g, "$1 is"],
  [/(?<=[\p{L}\d])'s\b(?!')/gu, " is"],
  // `"7"'s not a letter`: what comes before the `'s` is an echoed answer, which may be quoted, a symbol or empty.
  [/'s(?![’´`'])(?=[^\p{L}\d\n]+(?:not|an?|too)\b)/gu, " is"],
  [/(?<=\p{L})'re\b/gu, " are"],
  [/(?<=\p{L})'ve\b/gu, " have"],
  [/(?<=\p{L})'ll\b/gu, " will"],
  [/\bi'm\b/g, "i am"],
];
/** Quotation marks, emphasis and a number's signs leave a clause whole. */
const CLAUSE_BREAK = /[^ "'“”‘’*_\p{Sc}\-−]|[-−] | {2}/u;
const CLAUSE_OPENERS = new Set(["but", "because", "although", "though", "however"]);

/** A dialogue prints the same few lines thousands of times over. */
const remembered = new Map<string, Token[]>();
const MOST_REMEMBERED = { texts: 2000, characters: 500 };
/** A case searches one turn for many phrases in a row. */
let lastLong: { printed: string; tokens: Token[] } | undefined;

export function tokenise(printed: string): Token[] {
  if (printed.length > MOST_REMEMBERED.characters) {
    if (lastLong?.printed !== printed) lastLong = { printed, tokens: tokensIn(printed) };
    return [...lastLong.tokens];
  }
  if (remembered.size === MOST_REMEMBERED.texts) remembered.clear();
  const tokens = remembered.get(printed) ?? tokensIn(printed);
  remembered.set(printed, tokens);
  return [...tokens];
}

function tokensIn(printed: string): Token[] {
  let text = printed.replace(COLOUR, "").replace(APOSTROPHE, "'").replace(PILED_MARKS, "$1");
  text = text.normalize("NFKC").replace(INVISIBLE, "");
  text = text.replace(JOINED_WORDS, " ").toLowerCase();
  for (const [contraction, full] of CONTRACTIONS) text = text.replace(contraction, full);

  let end = 0;
  let sentence = 0;
  let clause = 0;
  return Array.from(text.matchAll(/(\d+)|\p{L}+/gu), ({ 0: word, 1: digits, index }) => {
    const gap = text.slice(end, index);
    end = index + word.length;
    if (/[\n.!?]/.test(gap)) sentence++;
    if (CLAUSE_BREAK.test(gap) || CLAUSE_OPENERS.has(word)) clause++;
    return { text: word, isNumber: digits !== undefined, gap, sentence, clause };
  });
}

/** `guesses` and `guess`, or `tries` and `try`, have one stem. */
export function stem(word: string): string {
  return word.replace(/ies$/, "y").replace(/(ss)es$|([^s])s$/, "$1$2");
}

const NUMBER_WORDS = "zero one two three four five six seven eight nine ten".split(" ");

/** The number that starts at a token, in digits or as a word, with its sign and its decimals. */
export function numberAt(
  tokens: readonly Token[],
  index: number,
): { value: number; end: number } | undefined {
  const token = tokens[index];
  if (!token?.isNumber) {
    const value = NUMBER_WORDS.indexOf(token?.text ?? "");
    return value < 0 ? undefined : { value, end: index + 1 };
  }
  const next = tokens[index + 1];
  const decimals = next?.isNumber && next.gap === "." ? `.${next.text}` : "";
  // One dash that touches the digits, and is not half of a pair round them, is a minus sign.
  const negative =
    /[\s:=(][-−]$/.test((index === 0 ? " " : "") + token.gap.slice(-2)) && !next?.gap.startsWith("-");
  return { value: (negative ? -1 : 1) * Number(token.text + decimals), end: index + (decimals ? 2 : 1) };
}
