// expect: countLetter("HOT AIR BALLOON", "O") should return 3
// cause: The count stops at the first space.
function countLetter(phrase: string, letter: string): number {
  return phrase.split(" ")[0].split(letter).length - 1;
}
