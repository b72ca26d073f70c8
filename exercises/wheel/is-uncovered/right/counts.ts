function isUncovered(phrase: string, usedLetters: boolean[]): boolean {
  let hidden = 0;
  for (let i = 0; i < phrase.length; i++) {
    if (phrase[i] === " ") {
      continue;
    }
    if (usedLetters[letterIndex(phrase[i])] === false) {
      hidden++;
    }
  }
  return hidden === 0;
}
