// expect: countLetter("HOT AIR BALLOON", "O") should return 3
// cause: includes says whether the letter is there, but not how often. Count in a loop.
// when: _.includes()
// unless: while (_) {}
function countLetter(phrase: string, letter: string): number {
  return phrase.includes(letter) ? 1 : 0;
}
