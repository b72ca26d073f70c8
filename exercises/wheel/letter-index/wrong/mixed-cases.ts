// expect: letterIndex("C") should return 2
// cause: The letter and the alphabet that you search are in different cases.
const ALPHABET = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";

function letterIndex(letter: string): number {
  return ALPHABET.indexOf(letter.toLowerCase());
}
