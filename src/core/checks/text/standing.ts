/** A standing prompt is what a program shows before every question. It is never a reply, whatever it says. */
import { groupBy } from "../../base/collections.ts";
import { singular } from "./plurals.ts";
import { countSteps } from "./reading.ts";
import type { Token } from "./tokens.ts";
import { numberAt } from "./values.ts";

/** Its sentences, each as the stems of its words. Numbers are left out, since a prompt may count. */
export type StandingPrompt = string[][];

const MOST_SENTENCES = 40;
const STEPS_FOR_A_STEM = 5;
const ORDINAL = /^(st|nd|rd|th|first|second|third|(four|fif|six|seven|eigh|nin|ten)th)$/;

/** The words that stay the same while a prompt counts up or down, each with its index among the tokens. */
function fixedWords(tokens: readonly Token[]): { index: number; stem: string; sentence: number }[] {
  countSteps(tokens.length * STEPS_FOR_A_STEM);
  return tokens.flatMap(({ text, isNumber, sentence }, index) =>
    isNumber || numberAt(tokens, index) || ORDINAL.test(text)
      ? []
      : { index, stem: singular(text), sentence },
  );
}

/** The first and last token of a sentence's last appearance. */
function locate(tokens: readonly Token[], sentence: readonly string[]): [number, number] | undefined {
  const words = fixedWords(tokens);
  const at = words.findLastIndex((_, start) =>
    sentence.every((word, offset) => {
      countSteps(1);
      return words[start + offset]?.stem === word;
    }),
  );
  const [first, last] = [words[at], words[at + sentence.length - 1]];
  return first && last && [first.index, last.index];
}

/** The sentences of the opening turn that every one of the later turns shows again. */
export function standingPrompt(
  opening: readonly Token[],
  later: readonly (readonly Token[])[],
): StandingPrompt {
  const groups = groupBy(fixedWords(opening), ({ sentence }) => sentence);
  const sentences = Array.from(groups.values(), (words) => words.map((word) => word.stem));
  const standing: StandingPrompt = [];
  let rests = later;
  // Sentences nearest the question go first and use up their match, so a like sentence in the introduction is not counted.
  for (const sentence of sentences.reverse().slice(0, MOST_SENTENCES)) {
    if (!rests.every((turn) => locate(turn, sentence))) continue;
    standing.push(sentence);
    rests = rests.map((turn) => remove(turn, sentence));
  }
  return standing;
}

function remove(tokens: readonly Token[], sentence: readonly string[]): readonly Token[] {
  const found = locate(tokens, sentence);
  if (!found) return tokens;
  let [first, last] = found;
  const isCounter = (index: number, beside: number): boolean =>
    tokens[index]?.isNumber === true && tokens[index]?.sentence === tokens[beside]?.sentence;
  while (isCounter(first - 1, first)) first--;
  while (isCounter(last + 1, last)) last++;
  return tokens.toSpliced(first, last - first + 1);
}

/** A turn without its standing prompt. A turn that ends in some other question is left whole. */
export function withoutStandingPrompt(tokens: readonly Token[], standing: StandingPrompt): readonly Token[] {
  const [question] = standing;
  return question && locate(tokens, question) ? standing.reduce(remove, tokens) : tokens;
}
