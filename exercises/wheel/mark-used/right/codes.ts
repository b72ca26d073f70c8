function markUsed(usedLetters: boolean[], letter: string): void {
  usedLetters[letter.toLowerCase().charCodeAt(0) - 97] = true;
}
