function maskPhrase(phrase: string, usedLetters: boolean[]): string {
  for (let i = 0; i < 26; i++) {
    if (!usedLetters[i]) phrase = phrase.replaceAll(String.fromCharCode(65 + i), "_");
  }
  return phrase;
}
