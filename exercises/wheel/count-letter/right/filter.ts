function countLetter(phrase: string, letter: string): number {
  return [...phrase].filter((character) => character === letter).length;
}
