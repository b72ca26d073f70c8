/** Letters and their flags, shared by the checks of this course. */
export const ALPHABET = [..."ABCDEFGHIJKLMNOPQRSTUVWXYZ"];
export const VOWELS = [..."AEIOU"];
export const CONSONANTS = ALPHABET.filter((letter) => !VOWELS.includes(letter));
export const BOTH_CASES = ALPHABET.flatMap((letter) => [letter, letter.toLowerCase()]);

/** The 26 flags, with those of these letters set. */
export function flagsFor(used: Iterable<string>): boolean[] {
  const letters = [...used];
  return ALPHABET.map((letter) => letters.includes(letter));
}
