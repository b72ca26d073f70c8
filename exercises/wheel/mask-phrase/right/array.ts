function maskPhrase(phrase: string, usedLetters: boolean[]): string {
  const shown = phrase.split("");
  for (let i = 0; i < shown.length; i++) {
    if (shown[i] !== " " && !usedLetters[letterIndex(shown[i])]) shown[i] = "_";
  }
  return shown.join("");
}
