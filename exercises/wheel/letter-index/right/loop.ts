const ALPHABET = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";

function letterIndex(letter: string): number {
  let index = 0;
  while (ALPHABET[index] !== letter.toUpperCase()) index++;
  return index;
}
