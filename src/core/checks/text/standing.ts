/** A standing prompt is what a program shows before every question. It is never a reply, whatever it says. */
import { numberAt, stem, type Token } from "./tokens.ts";

/** Its sentences, each as the stems of its words. Numbers are left out, since a prompt may count. */
export type StandingPrompt = string[][];

const ORDINAL = /^(st|nd|rd|th|first|second|third|(four|fif|six|seven|eigh|nin|ten)th)$/;

/** The indexes of the tokens that stay the same while a prompt counts up or down. */
function fixedWords(tokens: readonly Token[]): number[] {
  return tokens.flatMap((token, index) => (numberAt(tokens, index) || ORDINAL.test(token.text) ? [] : index));
}

/** The first and last token of a sentence's last appearance. */
function locate(tokens: readonly Token[], sentence: readonly string[]): [number, number] | undefined {
  const indexes = fixedWords(tokens);
  const stems = indexes.map((index) => stem(tokens[index]?.text ?? ""));
  const at = stems.findLastIndex((_, start) =>
    sentence.every((word, offset) => stems[start + offset] === word),
  );
  return at < 0 ? undefined : [indexes[at] ?? 0, indexes[at + sentence.length - 1] ?? 0];
}

/** The sentences of the opening turn that every one of the later turns shows again. */
export function standingPrompt(
  opening: readonly Token[],
  later: readonly (readonly Token[])[],
): StandingPrompt {
  const sentences = new Map<number, string[]>();
  for (const token of fixedWords(opening).flatMap((index) => opening[index] ?? [])) {
    const words = sentences.get(token.sentence) ?? [];
    sentences.set(token.sentence, words);
    words.push(stem(token.text));
  }
  const standing: StandingPrompt = [];
  let rests = later;
  // Nearest the question first. Each appearance is used up, so an introduction cannot claim the prompt's words.
  for (const sentence of [...sentences.values()].reverse().slice(0, MOST_SENTENCES)) {
    if (!rests.every((turn) => locate(turn, sentence))) continue;
    standing.push(sentence);
    rests = rests.map((turn) => remove(turn, sentence));
  }
  return standing;
}

const MOST_SENTENCES = 40;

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
