import { groupBy } from "../../base/collections.ts";
import { isDenied } from "./denial.ts";
import { findList } from "./list.ts";
import { findPhrase, findWords, type Match } from "./phrases.ts";
import { countSteps } from "./reading.ts";
import { stem, type Token } from "./tokens.ts";

/** Making one costs about this much, whatever its length. */
const STEPS_FOR_A_TEXT = 20;

/**
 * Printed text, read for its meaning. Case, spacing, punctuation, decoration, contractions, and singular or
 * plural after a count never matter. In a phrase, `#` stands for a number.
 */
export class Text {
  readonly #tokens: readonly Token[];

  constructor(tokens: readonly Token[]) {
    countSteps(tokens.length + STEPS_FOR_A_TEXT);
    this.#tokens = tokens;
  }

  /** Whether there is any word or number at all. */
  get isEmpty(): boolean {
    return this.#tokens.length === 0;
  }

  /** Every run of digits, as it was written. */
  get digits(): string[] {
    return this.#tokens.flatMap((token) => (token.isNumber ? token.text : []));
  }

  /** Its words without its numbers: equal for two sentences that differ only in a count. */
  get wording(): string {
    return this.#tokens.flatMap((token) => (token.isNumber ? [] : stem(token.text))).join(" ");
  }

  /** Whether the phrase appears: `says("too low")` holds for `TOO LOW!`. */
  says(phrase: string): boolean {
    return this.count(phrase) > 0;
  }

  count(phrase: string): number {
    return findPhrase(this.#tokens, phrase).length;
  }

  /** Whether some sentence is the phrase and nothing else. */
  saysAlone(phrase: string): boolean {
    return this.says(phrase) && this.sentences().some((sentence) => sentence.without(phrase).isEmpty);
  }

  /** Whether all the phrases are here, one after another. */
  saysInOrder(phrases: readonly string[]): boolean {
    const [first, ...rest] = phrases;
    return first === undefined || (this.says(first) && this.after(first).saysInOrder(rest));
  }

  /** The numbers that stand in the place of the phrase's `#`. */
  values(phrase: string): number[] {
    return findPhrase(this.#tokens, phrase).flatMap((match) => match.value ?? []);
  }

  /**
   * The numbers that contradict `value`, by standing for the `#` in another copy of the sentence that gives it.
   * In `You have 3 left. You have 2 left.`, `rivalValues("# left", 3)` is `[2]`.
   */
  rivalValues(phrase: string, value: number): number[] {
    const claims = this.sentences().flatMap((sentence) =>
      findPhrase(sentence.#tokens, phrase).map(({ start, end, value }) => {
        const rest = sentence.#tokens.toSpliced(start, end - start);
        const wording = rest.map(({ text }) => text).join(" ");
        countSteps(wording.length);
        return { value, wording };
      }),
    );
    const wordings = new Set(claims.flatMap((claim) => (claim.value === value ? claim.wording : [])));
    return claims.flatMap((claim) =>
      claim.value !== value && wordings.has(claim.wording) ? (claim.value ?? []) : [],
    );
  }

  /** Which of these lower-case words it says, in order and with repeats. */
  words(wanted: readonly string[]): string[] {
    return findWords(this.#tokens, wanted);
  }

  /** Like `words`, but only from sentences that hold nothing else. */
  wordsAlone(wanted: readonly string[]): string[] {
    const isBare = (sentence: Text): boolean =>
      wanted.reduce((rest, word) => rest.without(word), sentence).isEmpty;
    return this.sentences()
      .filter(isBare)
      .flatMap((sentence) => sentence.words(wanted));
  }

  /** Like `words`, but an explanation does not count again: `Pico. Pico means a right digit.` says `pico` once. */
  wordsMeant(wanted: readonly string[]): string[] {
    const words = this.words(wanted);
    const namesAll = (some: string[]): boolean => words.every((word) => some.includes(word));
    const alone = this.wordsAlone(wanted);
    if (namesAll(alone)) return alone;
    const unexplained = this.withoutSentences((sentence) => sentence.says("means")).words(wanted);
    return namesAll(unexplained) ? unexplained : words;
  }

  /** The text cut at each line break, full stop, `!` and `?`. */
  sentences(): Text[] {
    const sentences = groupBy(this.#tokens, ({ sentence }) => sentence);
    return Array.from(sentences.values(), (tokens) => new Text(tokens));
  }

  /** The sentences, cut again at each comma, colon, dash or bracket. */
  clauses(): Text[] {
    return Array.from(groupBy(this.#tokens, ({ clause }) => clause).values(), (tokens) => new Text(tokens));
  }

  /** The text without the sentences for which `drop` holds, such as those of a recap. */
  withoutSentences(drop: (sentence: Text) => boolean): Text {
    return new Text(this.sentences().flatMap((sentence) => (drop(sentence) ? [] : sentence.#tokens)));
  }

  /**
   * The reply to the last of `answers`, without a recap of earlier turns such as `123: Pico`. A recap is a sentence
   * with one of `answers`, which are runs of digits, and one of `words`. If only recaps hold those words, it gives
   * the last recap of the last answer.
   */
  withoutRecap(answers: readonly string[], words: readonly string[]): Text {
    const recaps = (row: Text, some: readonly string[]): boolean =>
      row.#holdsAny(some) && row.words(words).length > 0;
    const rows = this.#rows();
    const rest = new Text(rows.flatMap((row) => (recaps(row, answers) ? [] : row.#tokens)));
    return rest.words(words).length > 0
      ? rest
      : (rows.findLast((row) => recaps(row, answers.slice(-1))) ?? rest);
  }

  /** Its sentences, but numbers alone go with what follows on their line, as in `123... Pico`. */
  #rows(): Text[] {
    const rows: (readonly Token[])[][] = [];
    let followsNumbers = false;
    for (const sentence of this.sentences()) {
      const tokens = sentence.#tokens;
      if (followsNumbers && !tokens[0]?.gap.includes("\n")) rows.at(-1)?.push(tokens);
      else rows.push([tokens]);
      followsNumbers = tokens.every((token) => token.isNumber);
    }
    return rows.map((sentences) => new Text(sentences.flat()));
  }

  /** Whether it holds one of these runs of digits, whole or with the digits set apart. */
  #holdsAny(runs: readonly string[]): boolean {
    const { digits } = this;
    const setApart = digits.map((run) => (run.length === 1 ? run : " ")).join("");
    return runs.some((run) => digits.includes(run) || setApart.includes(run));
  }

  /** What comes before the phrase first appears: everything, if it never does. */
  before(phrase: string): Text {
    return new Text(this.#tokens.slice(0, findPhrase(this.#tokens, phrase)[0]?.start));
  }

  /** What comes after the phrase first appears: nothing, if it never does. */
  after(phrase: string): Text {
    return new Text(this.#tokens.slice(findPhrase(this.#tokens, phrase)[0]?.end ?? this.#tokens.length));
  }

  /** The text with every appearance of the phrase taken out. */
  without(phrase: string): Text {
    return this.#withoutMatches(findPhrase(this.#tokens, phrase));
  }

  /** The text without these phrases where it denies them, as in `not too low`. `It is not: too low` denies nothing. */
  withoutDenied(phrases: readonly string[]): Text {
    const matches = phrases.flatMap((phrase) => findPhrase(this.#tokens, phrase));
    return this.#withoutMatches(matches.filter((match) => isDenied(this.#tokens, match)));
  }

  #withoutMatches(matches: readonly Match[]): Text {
    const isMatched = new Uint8Array(this.#tokens.length);
    for (const { start, end } of matches) isMatched.fill(1, start, end);
    return new Text(this.#tokens.filter((_, at) => !isMatched[at]));
  }

  /** Whether the heading comes with exactly these numbers, in order, in any layout. */
  lists(heading: string, values: readonly number[]): boolean {
    return this.#list(heading, values) !== undefined;
  }

  /** The text without the list that `lists` finds, if its items carry words, as in `50 (too high), 25 (too low)`. */
  withoutList(heading: string, values: readonly number[]): Text {
    const items = this.#list(heading, values) ?? [];
    const [first, second, last] = [items[0], items[1], items.at(-1)];
    if (first === undefined || second === undefined || last === undefined) return this;
    const hasRemarks = this.#tokens.slice(first, second).some((token) => !token.isNumber);
    const lineBreaks = this.#tokens.flatMap((token, at) => (token.gap.includes("\n") ? at : []));
    const lineStart = Math.max(
      lineBreaks.findLast((at) => at <= first) ?? 0,
      this.#headingEnd(heading, first),
    );
    const lineEnd = lineBreaks.find((at) => at > last) ?? this.#tokens.length;
    return hasRemarks ? new Text(this.#tokens.toSpliced(lineStart, lineEnd - lineStart)) : this;
  }

  #headingEnd(heading: string, before: number): number {
    return findPhrase(this.#tokens, heading).findLast(({ end }) => end <= before)?.end ?? before;
  }

  #list(heading: string, values: readonly number[]): number[] | undefined {
    const [first] = findPhrase(this.#tokens, heading);
    if (!first) return undefined;
    const sentenceStart = this.#tokens.findIndex(
      (token) => token.sentence === this.#tokens[first.start]?.sentence,
    );
    return findList(this.#tokens, first.end, values) ?? findList(this.#tokens, sentenceStart, values);
  }
}
