function maskPhrase(phrase: string, usedLetters: boolean[]): string {
  return phrase.replace(/[A-Z]/g, (letter) => (usedLetters[letter.charCodeAt(0) - 65] ? letter : "_"));
}
