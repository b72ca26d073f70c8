/** Knows which exercises a file could serve for, by its text alone. */
import jsTokens from "js-tokens";
import { draftIdOf, isSolved, type Pack, solutionSourceOf } from "../../exercises/pack.ts";
import { keyOf } from "../../plans/cards/deck.ts";
import { withMeanings } from "../../plans/cards/meaning.ts";
import { parsePlan } from "../../plans/cards/source.ts";
import { MAX_STEPS } from "../../plans/plan.ts";

/** A note to the teacher may quote a card or two. */
const FEWEST_CARDS = 3;
const NUMBERED_STEP = /^[ \t]*\/\/[ \t]*(?:step[ \t]*)?\d/im;
const STUB = /(?:\/\/[ \t]*|["'`])to ?do\b/i;

interface Vocabulary {
  /** The names of its functions and variables. */
  declared: Set<string>;
  /** Every name in the code, and every word in its strings. */
  words: Set<string>;
}

/** Read from tokens, so that a comment declares nothing and a file with a syntax error still does. */
function vocabularyOf(source: string): Vocabulary {
  const vocabulary: Vocabulary = { declared: new Set(), words: new Set() };
  let previous = "";
  try {
    for (const { type, value } of jsTokens(source)) {
      if (/Comment|WhiteSpace|LineTerminator/.test(type)) continue;
      if (/^(function|class|const|let|var)$/.test(previous)) vocabulary.declared.add(value);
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

/** A whole program is told by the words that it uses. */
function codeFit({ declared, words }: Vocabulary, pack: Pack): number {
  if (pack.kind === "function") return Number(declared.has(pack.functionName));
  const expected = solutionWords.get(pack) ?? vocabularyOf(solutionSourceOf(pack) ?? pack.starter).words;
  solutionWords.set(pack, expected);
  if (pack.kind === "program") {
    if (!words.has("prompt") && !(words.has("console") && words.has("log"))) return 0;
    if (expected.has("prompt") && !words.has("prompt") && !pack.helpers.some(({ name }) => words.has(name)))
      return 0;
  }
  const shared = [...expected].filter((word) => words.has(word)).length;
  // With no solution to go by, and a starter that may be empty, any program could be the one.
  return pack.kind === "program" && isSolved(pack)
    ? shared / expected.size
    : (shared + 1) / (expected.size + 2);
}

/** A design has numbered steps. Between a design and its game, a file with stubs is rather the design. */
function stageFit(text: string, pack: Pack, packs: readonly Pack[]): number {
  const isDesign = pack.kind === "design";
  if (isDesign && !NUMBERED_STEP.test(text)) return 0;
  const hasStages = packs.some((other) => other !== pack && draftIdOf(other) === draftIdOf(pack));
  return hasStages && STUB.test(text) !== isDesign ? 0.1 : 1;
}

/** Most of a plan's smallest steps are cards. Exercises with the same cards are told apart by their own plans. */
function planFit(text: string, pack: Pack & { kind: "plan" }): number {
  const { deck, starter } = pack;
  const written = parsePlan(text, deck.sentence).slice(0, MAX_STEPS);
  const leaves = withMeanings(written, deck).filter(({ isLeaf }) => isLeaf);
  const cards = leaves.filter(({ meaning }) => meaning.kind === "card" || meaning.kind === "coarse");
  const needed = Math.min(FEWEST_CARDS, deck.cards.length);
  if (new Set(cards.map((card) => keyOf(card.text))).size < needed || 2 * cards.length <= leaves.length)
    return 0;
  const own = new Set(written.map((step) => keyOf(step.text)));
  const model = parsePlan(solutionSourceOf(pack) ?? starter, deck.sentence).map((step) => keyOf(step.text));
  const likeness = [...own].filter((key) => model.includes(key)).length / new Set([...own, ...model]).size;
  return (cards.length / leaves.length + likeness) / 2;
}

/** The exercises that a file could serve for, each with a fit of up to 1. A plan serves only for those that it fits best. */
export function fitsOf(text: string, packs: readonly Pack[]): Map<Pack, number> {
  const plans = packs.flatMap((pack) => (pack.kind === "plan" ? [[pack, planFit(text, pack)] as const] : []));
  const best = Math.max(0, ...plans.map(([, fit]) => fit));
  if (best > 0) return new Map(plans.filter(([, fit]) => fit === best));
  const vocabulary = vocabularyOf(text);
  const fits = packs
    .filter(({ kind }) => kind !== "plan")
    .map((pack) => [pack, codeFit(vocabulary, pack) * stageFit(text, pack, packs)] as const);
  return new Map(fits.filter(([, fit]) => fit > 0));
}
