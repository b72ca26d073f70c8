/** Singular and plural, in English. */
import pluralize from "pluralize";

/** A dialogue uses the same few words thousands of times over. */
const remembered = new Map<string, string>();
const MOST_REMEMBERED = 50_000;

/** `guess`, `try` and `life`, for `guesses`, `tries` and `lives`. */
export function singular(word: string): string {
  if (remembered.size === MOST_REMEMBERED) remembered.clear();
  const one = remembered.get(word) ?? (pluralize.singular(word) || word);
  remembered.set(word, one);
  return one;
}

/** Whether two words differ at most in being singular or plural. */
export function isSameWord(a: string, b: string): boolean {
  // The singular of `cookies` cannot be told from its spelling, but the plural of `cookie` can.
  return singular(a) === singular(b) || (a[0] === b[0] && pluralize.plural(a) === pluralize.plural(b));
}
