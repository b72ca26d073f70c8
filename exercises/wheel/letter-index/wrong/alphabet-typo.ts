// expect: letterIndex("M") should return 12
// cause: Two letters of your alphabet are out of order. Read it aloud.
const ALPHABET = "ABCDEFGHIJKLNMOPQRSTUVWXYZ";

function letterIndex(letter: string): number {
  return ALPHABET.indexOf(letter.toUpperCase());
}
