// expect: letterIndex("c") should return 2
// cause: A small letter is not found among capitals. Change its case first.
const ALPHABET = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";

function letterIndex(letter: string): number {
  return ALPHABET.indexOf(letter);
}
