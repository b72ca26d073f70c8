const ALPHABET = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";

/** Gives a letter's place in the alphabet, from 0 for A to 25 for Z. */
function letterIndex(letter: string): number {
  return ALPHABET.indexOf(letter.toUpperCase());
}
