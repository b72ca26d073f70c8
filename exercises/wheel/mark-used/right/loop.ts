function markUsed(usedLetters: boolean[], letter: string): void {
  for (let i = 0; i < usedLetters.length; i++) {
    if (i === letterIndex(letter)) usedLetters[i] = true;
  }
}
