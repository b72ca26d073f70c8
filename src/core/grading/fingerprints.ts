/** A program as hashes of its runs of tokens, which renaming, comments and layout do not change. */
import { RollingHash, TokenHash } from "@dodona/dolos-core";
import { isComment, isText, readCode, type Token } from "../feedback/code.ts";
import { LIMITS } from "../sandbox/limits.ts";

/** The first and last line of each run, by its hash. */
export type Fingerprints = Map<number, [first: number, last: number]>;

const TOKENS_IN_A_RUN = 12;
const LAYOUT = new Set([";", ",", "{", "}", "export"]);
const SYNONYMS = new Map(Object.entries({ const: "let", var: "let", "===": "==", "!==": "!=" }));
const FIXED_WORDS = new Set(
  `break case catch class continue default do else false for function if in let new null of return switch throw true
  try typeof undefined while boolean number string void console prompt Array Math Number String Set Map`.split(
    /\s+/,
  ),
);

function normalise(token: Token, previous: string | undefined): string | undefined {
  const value = SYNONYMS.get(token.value) ?? token.value;
  if (isComment(token) || !value.trim() || LAYOUT.has(value)) return undefined;
  if (isText(token)) return `"${value.slice(1, -1)}`;
  const isChosenName = token.type === "IdentifierName" && previous !== "." && !FIXED_WORDS.has(value);
  return isChosenName ? "name" : value;
}

export function fingerprintsOf(source: string): Fingerprints {
  const [tokenHash, rollingHash] = [new TokenHash(), new RollingHash(TOKENS_IN_A_RUN)];
  const fingerprints: Fingerprints = new Map();
  const lines: number[] = [];
  let line = 1;
  let previous: string | undefined;
  for (const token of readCode(source.slice(0, LIMITS.sourceCharacters)).tokens) {
    const word = normalise(token, previous);
    if (word !== undefined) {
      previous = word;
      lines.push(line);
      const hash = rollingHash.nextHash(tokenHash.hashToken(word));
      const first = lines[lines.length - TOKENS_IN_A_RUN];
      if (first !== undefined && !fingerprints.has(hash)) fingerprints.set(hash, [first, line]);
    }
    if (token.value.includes("\n")) line += token.value.split("\n").length - 1;
  }
  return fingerprints;
}
