import jsTokens from "js-tokens";
import { groupBy } from "../../base/collections.ts";
import { withInlinePacks } from "../../exercises/inline/pack.ts";
import { functionNameOf, isSolved, type Pack, solutionSourceOf } from "../../exercises/pack.ts";
import type { Lab } from "../../labs/lab.ts";
import { starterFiles } from "../../labs/starter.ts";
import { baseName, fold, stemOf } from "./paths.ts";

const COPY_MARK = /(?:[-_ ]\d+|[ _]?\(\d+\)|[-_ ]+copy)$/i;

/** Knows a lab's exercises by the names and the text of files. */
export interface ExerciseFinder {
  lab: Lab;
  packs: Pack[];
  /** The exercise that a name, without its extensions, stands for. */
  called(stem: string): Pack | undefined;
  /** The exercise that a file, or else its folder, is named after. */
  namedBy(path: string): Pack | undefined;
  /** Whether this is a file of the starter folder, unchanged. */
  isGiven(text: string): boolean;
}

const squeeze = (text: string): string => text.replace(/\s+/g, "");

export function exerciseFinder(lab: Lab, known: ReadonlyMap<string, Pack>): ExerciseFinder {
  const all = withInlinePacks(lab, known);
  const packs = lab.exercises.flatMap(({ id }) => all.get(id) ?? []);
  const names = new Map<string, Pack>();
  // A later kind of name overrides an earlier one.
  for (const nameOf of [
    (pack: Pack) => functionNameOf(pack) ?? "",
    (pack: Pack) => baseName(pack.id),
    (pack: Pack) => pack.id,
  ])
    for (const [name, [only, rival]] of groupBy(packs, (pack) => fold(nameOf(pack))))
      if (name && !rival) names.set(name, only);
  const given = new Set(
    [...Object.values(starterFiles(lab, all)), ...packs.map(({ starter }) => starter)].map(squeeze),
  );

  const called = (stem: string): Pack | undefined =>
    names.get(fold(stem)) ?? (COPY_MARK.test(stem) ? called(stem.replace(COPY_MARK, "")) : undefined);
  const namedBy = (path: string): Pack | undefined => {
    const stem = stemOf(path).replace(/^copy of /i, "");
    const folder = path.split("/").at(-2) ?? "";
    return (
      called(stem) ??
      called(`${folder}-${stem}`) ??
      (/^(index|main|starter|solution)$/i.test(stem) ? called(folder) : undefined)
    );
  };
  return { lab, packs, called, namedBy, isGiven: (text) => given.has(squeeze(text)) };
}

/** The number that a browser or an LMS gave to a later copy: 2 for `a-2.ts` and `a (2).ts`. */
export function copyNumber(path: string): number {
  return Number(
    [...path.matchAll(/(?:-(\d{1,3})|\((\d{1,3})\))(?=\.|\/|$)/g)].at(-1)?.slice(1).join("") ?? 0,
  );
}

export interface Vocabulary {
  /** The names of its functions and variables. */
  declared: Set<string>;
  /** Every name in the code, and every word in its strings. */
  words: Set<string>;
}

/** Read from tokens, so that a comment declares nothing and a file with a syntax error still does. */
export function vocabularyOf(source: string): Vocabulary {
  const vocabulary: Vocabulary = { declared: new Set(), words: new Set() };
  let previous = "";
  try {
    for (const { type, value } of jsTokens(source)) {
      if (/Comment|WhiteSpace|LineTerminator/.test(type)) continue;
      if (/^(function|const|let|var)$/.test(previous)) vocabulary.declared.add(value);
      for (const word of value.match(/[\w$]+/g) ?? []) vocabulary.words.add(word);
      previous = value;
    }
  } catch (error) {
    // The tokenizer overflows on a giant literal. What came before it still counts.
    if (!(error instanceof RangeError)) throw error;
  }
  return vocabulary;
}

const solutionWords = new WeakMap<Pack, Set<string>>();

/** From 0, when a file cannot serve for an exercise, to 1. A whole program is told by the words that it uses. */
export function fitOf({ declared, words }: Vocabulary, pack: Pack): number {
  if (pack.kind === "function") return Number(declared.has(pack.functionName));
  if (pack.kind === "plan") return 0;
  pack.kind satisfies "program" | "design";
  if (!words.has("prompt") && !(words.has("console") && words.has("log"))) return 0;
  const expected = solutionWords.get(pack) ?? vocabularyOf(solutionSourceOf(pack) ?? pack.starter).words;
  solutionWords.set(pack, expected);
  if (expected.has("prompt") && !words.has("prompt") && !pack.helpers.some(({ name }) => words.has(name)))
    return 0;
  const shared = [...expected].filter((word) => words.has(word)).length;
  // With no solution to go by, and a starter that may be empty, any program could be the one.
  return isSolved(pack) ? shared / expected.size : (shared + 1) / (expected.size + 2);
}
