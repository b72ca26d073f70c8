import { groupBy } from "../../base/collections.ts";
import { isDenied } from "./denial.ts";
import { findHeadedList } from "./list.ts";
import { misspelling } from "./misspelling.ts";
import { withoutList, withoutRecap, wordsAlone, wordsMeant } from "./olderApi.ts";
import { findPhrase, findWords } from "./phrases.ts";
import { sentencesOf, withoutMatches } from "./pieces.ts";
import { singular } from "./plurals.ts";
import { countSteps } from "./reading.ts";
import type { Token } from "./tokens.ts";

/** Making one costs about this much, whatever its length. */
const STEPS_FOR_A_TEXT = 20;

/**
 * Printed text, read for its meaning. Case, spacing, punctuation, decoration, contractions, and singular or
 * plural after a count never matter. In a phrase, `#` stands for a number.
 */
export class Text {
  #source: readonly Token[] | (() => readonly Token[]);

  /** A function is called only if the text is read. */
  constructor(tokens: readonly Token[] | (() => readonly Token[])) {
    countSteps(tokens.length + STEPS_FOR_A_TEXT);
    this.#source = tokens;
  }

  get #tokens(): readonly Token[] {
    if (typeof this.#source === "function") this.#source = this.#source();
    return this.#source;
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
    return this.#tokens.flatMap((token) => (token.isNumber ? [] : singular(token.text))).join(" ");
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

  /** A sentence for a failure, when one of the phrases is there but for a slip such as `to low`. Otherwise "". */
  misspelling(phrases: readonly string[], rivals: readonly string[] = []): string {
    return misspelling(this.#tokens, phrases, rivals);
  }

  /** Which of these lower-case words it says, in order and with repeats. */
  words(wanted: readonly string[]): string[] {
    return findWords(this.#tokens, wanted);
  }

  /** The text cut at each line break, full stop, `!` and `?`. */
  sentences(): Text[] {
    return sentencesOf(this.#tokens).map((tokens) => new Text(tokens));
  }

  /** The sentences, cut again at each comma, colon, dash or bracket. */
  clauses(): Text[] {
    return Array.from(groupBy(this.#tokens, ({ clause }) => clause).values(), (tokens) => new Text(tokens));
  }

  /** The text without the sentences for which `drop` holds, such as those of a recap. */
  withoutSentences(drop: (sentence: Text) => boolean): Text {
    return new Text(this.sentences().flatMap((sentence) => (drop(sentence) ? [] : sentence.#tokens)));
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
    return new Text(withoutMatches(this.#tokens, findPhrase(this.#tokens, phrase)));
  }

  /** The text without these phrases where it denies them, as in `not too low`. `It is not: too low` denies nothing. */
  withoutDenied(phrases: readonly string[]): Text {
    const matches = phrases.flatMap((phrase) => findPhrase(this.#tokens, phrase));
    const denied = matches.filter((match) => isDenied(this.#tokens, match));
    return new Text(withoutMatches(this.#tokens, denied));
  }

  /** Whether the heading comes with exactly these numbers, in order, in any layout. */
  lists(heading: string, values: readonly number[]): boolean {
    return findHeadedList(this.#tokens, heading, values) !== undefined;
  }

  /** Older API. Like `words`, but only from sentences that hold nothing else. */
  wordsAlone(wanted: readonly string[]): string[] {
    return wordsAlone(this.#tokens, wanted);
  }

  /** Older API. Like `words`, but an explanation does not count again: `Pico. Pico means a digit.` says `pico` once. */
  wordsMeant(wanted: readonly string[]): string[] {
    return wordsMeant(this.#tokens, wanted);
  }

  /**
   * Older API. The reply to the last of `answers`, without a recap of earlier turns such as `123: Pico`. A recap is a
   * sentence with one of `answers`, which are runs of digits, and one of `words`. If only recaps hold those words, it
   * gives the last recap of the last answer.
   */
  withoutRecap(answers: readonly string[], words: readonly string[]): Text {
    return new Text(withoutRecap(this.#tokens, answers, words));
  }

  /** Older API. The text without the list that `lists` finds, if its items carry words, as in `50 (high), 25 (low)`. */
  withoutList(heading: string, values: readonly number[]): Text {
    return new Text(withoutList(this.#tokens, heading, findHeadedList(this.#tokens, heading, values) ?? []));
  }
}
