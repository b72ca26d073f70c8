// expect: letterIndex("C") should return 2
// cause: Indexes start at 0, so A is 0 and Z is 25.
const ALPHABET = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";

function letterIndex(letter: string): number {
  return ALPHABET.indexOf(letter.toUpperCase()) + 1;
}
